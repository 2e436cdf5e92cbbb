"""The command that starts the workbench."""

from typing import Annotated

import typer

from whyfeel.cli.common import NewDomain, open_engine

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any port that is free.")] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    token: Annotated[
        str | None, typer.Option(envvar="WHYFEEL_TOKEN", help="Or WHYFEEL_TOKEN. By default one is made and printed.")
    ] = None,
    no_token: Annotated[
        bool, typer.Option("--no-token", help="Let in every user of this machine. Loopback only.")
    ] = False,
    names: Annotated[
        list[str] | None,
        typer.Option("--allow-host", metavar="NAME", help="Another name that this server is reached by."),
    ] = None,
    domain: NewDomain = None,
) -> None:
    """Start the web workbench, the HTTP API and the SPARQL endpoint."""
    from whyfeel.server.guard import Access
    from whyfeel.server.listener import listen, run

    with listen(host, port) as listener:
        access = Access.of(host, listener.getsockname()[0], token, names or (), no_token=no_token)
        run(open_engine(domain, writing=True), listener, access, show_token=access.token != token)
