cli-no_language = Choose one of these languages: { $known }
