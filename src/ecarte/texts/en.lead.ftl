language-name = English

## Cards, lists and figures

rank-K = K
rank-Q = Q
rank-J = J
rank-A = A
rank-T = 10
rank-9 = 9
rank-8 = 8
rank-7 = 7
list-and = { $first } and { $last }
list-or = { $first } or { $last }
percent = { $number }%
