## Building the offline app

site-step-fetching = Téléchargement de Pyodide et de NumPy…
site-step-compiling = Compilation de la recherche en WebAssembly…
site-step-preparing = Préparation de Python…
site-done = L’application est dans { $folder }. Déposez ce dossier chez n’importe quel hébergeur de fichiers en HTTPS.
site-no_numba = Il faut Numba pour construire l’application, et il n’est pas installé ici
site-missing = Il faut { $program } pour construire l’application, et il n’est pas dans le PATH
site-occupied = { $file } appartient à un autre site : choisissez un autre dossier
site-wrong_hash = Le fichier téléchargé pour { $package } n’est pas celui attendu : il n’a pas été utilisé
site-unfetched = Un téléchargement a échoué. Vérifiez la connexion, puis relancez la commande.
    { $output }
site-uncompiled = La recherche n’a pas pu être compilée en WebAssembly.
    { $output }
site-unprepared = Pyodide a échoué sous Node.js, dont il faut la version 18 ou une plus récente.
    { $output }

## Keeping it on a device

app-downloading = Téléchargement
app-starting = Démarrage…
app-cut = Le téléchargement s’est interrompu. Ce qui est arrivé est conservé, et il reprendra de là.
app-unkept = Ce navigateur ne peut pas conserver l’application : il faudra une connexion pour l’ouvrir. Le stockage est peut-être plein ou bloqué, ou l’adresse n’est pas en HTTPS.
app-update = Une nouvelle version est prête. Vos parties sont conservées.
app-busy = Pour mettre à jour, fermez d’abord les autres onglets où Écarté est ouvert.
app-reload = Mettre à jour
