language-name = Français

## Cards, lists and figures

rank-K = R
rank-Q = D
rank-J = V
rank-A = A
rank-T = 10
rank-9 = 9
rank-8 = 8
rank-7 = 7
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
percent = { $number } %
