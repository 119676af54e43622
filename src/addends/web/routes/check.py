"""The page that tells a school's IT staff what works between a device and this server."""

from fastapi import APIRouter, Request, Response

from addends.web.services import ServicesDep
from addends.web.templating import as_json, render

router = APIRouter()


@router.get("/check")
async def check(request: Request, services: ServicesDep) -> Response:
    network = services.network
    on_host = network.is_host_machine(request)
    return render(
        request,
        "home/check.html",
        on_host=on_host,
        shared=network.shared,
        can_share=network.can_share(request),
        address=network.base_url(request),
        # A server's other addresses are no business of its visitors.
        addresses=network.addresses() if on_host else [],
    )


@router.get("/api/check")
async def check_cookies(request: Request) -> Response:
    return as_json({"cookies": bool(request.cookies)})
