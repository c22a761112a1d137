## Building the offline app

site-step-fetching = Fetching Pyodide and NumPy…
site-step-compiling = Compiling the search to WebAssembly…
site-step-preparing = Preparing Python…
site-done = The app is in { $folder }. Put that folder on any file host that speaks HTTPS.
site-no_numba = Building the app takes Numba, which is not installed here
site-missing = Building the app takes { $program }, which is not on the PATH
site-occupied = { $file } belongs to another site: choose another folder
site-wrong_hash = The download of { $package } is not the pinned file, so it was not used
site-unfetched = A download failed. Check the connection, and run the command again.
    { $output }
site-uncompiled = The search could not be compiled to WebAssembly.
    { $output }
site-unprepared = Pyodide failed under Node.js, which must be version 18 or later.
    { $output }

## Keeping it on a device

app-downloading = Downloading
app-starting = Starting…
app-cut = The download stopped before its end. What has arrived is kept, and it will go on from there.
app-unkept = This browser cannot keep the app, so it will need a connection to open. Storage may be full or blocked, or the address may not be HTTPS.
app-update = A new version is ready. Your games are kept.
app-busy = To update, first close the other tabs that have Écarté open.
app-reload = Update
