## The database. $detail is empty, or the driver's own words in brackets.

store-damaged = Les parties enregistrées dans { $place } sont endommagées{ $detail }. Rien n’a été modifié : restaurez une sauvegarde, ou déplacez la base pour repartir de zéro
store-locked = Un autre programme a verrouillé les parties enregistrées dans { $place }. Rien n’a été modifié : fermez ce programme et réessayez
store-read_only = Les parties enregistrées dans { $place } sont en lecture seule. Rien n’a été modifié : autorisez-y l’écriture, ou choisissez un autre endroit avec --database ou ECARTE_HOME
store-denied = Cet utilisateur n’a pas accès aux parties enregistrées dans { $place }{ $detail }. Rien n’a été modifié : connectez-vous au nom de leur propriétaire, ou attribuez-les à cet utilisateur
store-standby = { $place } est en lecture seule, comme un serveur de secours. Rien n’a été modifié : connectez-vous au serveur principal
store-newer = Les parties enregistrées dans { $place } viennent d’une version plus récente d’ecarte. Rien n’a été modifié : mettez ecarte à jour pour les ouvrir
store-foreign = { $place } contient les données d’un autre programme, et non des parties. Rien n’a été modifié : déplacez cette base, ou choisissez-en une autre
store-full = Impossible d’utiliser les parties enregistrées dans { $place } : le disque est plein, ou défaillant. Rien de ce qui était enregistré n’est perdu : libérez de la place et réessayez
store-silent = { $place } ne répond pas
store-unavailable = Impossible d’utiliser les parties enregistrées dans { $place }{ $detail }
store-bad_address = Une base de données s’écrit comme un chemin de fichier, sqlite:///CHEMIN, postgresql://UTILISATEUR@HÔTE/NOM ou 'host=HÔTE dbname=NOM'. Mettez ./ devant un nom de fichier qui ressemble à une adresse
store-no_such_game = Il n’y a pas de partie enregistrée { $name }

## Backups

backup-done = Les parties enregistrées sont copiées dans { $file }.
store-backup_exists = { $file } existe déjà, et une sauvegarde ne remplace jamais un fichier : choisissez un autre nom
store-backup_empty = Il n’y a aucune partie à sauvegarder dans { $place }
store-backup_failed = Aucune sauvegarde n’a été écrite dans { $file } : { $reason }
store-backup_needs_pg_dump = Pour sauvegarder PostgreSQL, il faut pg_dump dans le PATH : installez les programmes clients de PostgreSQL

## Starting the server

serve-open = La table est ouverte sur { $url }
serve-already-open = La table est déjà ouverte sur { $url }
serve-elsewhere = Les autres appareils la trouvent sur { $url }
serve-closing = Ctrl-C la ferme. Chaque coup est enregistré au fil du jeu.
serve-public_url = --public-url est l’adresse que tapent les joueurs, par exemple https://club.example
serve-bad_host = Impossible d’écouter sur « { $host } » : ce n’est pas un nom d’hôte
serve-port_taken = Le port { $port } est occupé : arrêtez ce qui l’utilise, ou choisissez-en un autre avec --port
serve-cannot_listen = Impossible d’écouter sur { $host }, port { $port } : { $reason }
serve-workers = Pour plusieurs processus, il faut PostgreSQL : indiquez --database postgresql://…
serve-worker_failed = Un processus n’a pas pu démarrer, et le serveur s’est arrêté
