"""The machinery behind the strong players. Private: use `ecarte.bots` and `ecarte.coach`."""
