cli-no_language = Choisissez l’une de ces langues : { $known }
