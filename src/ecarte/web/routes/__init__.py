"""The HTTP interface, a few routes to a file. `app.ROUTERS` lists them."""
