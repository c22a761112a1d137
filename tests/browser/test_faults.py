"""Faults that other card sites have had, ruled out on the page's side."""

import json
import re
from hashlib import sha256

from playwright.sync_api import expect

from tests.browser.visitors import IDLE, PACK, VOLE, Visitor
from tests.web.clients import Client
from tests.web.servers import Server


def test_no_hidden_card_reaches_the_browser(visit, api):
    first, second = api.friends(PACK)
    ada, heard = visit(), []
    ada.page.on("websocket", lambda socket: socket.on("framereceived", lambda f: heard.append(f)))
    replies = []
    ada.page.on("response", lambda reply: "/api/" in reply.url and replies.append(reply))
    ada.sit(first).press("propose")
    expect(ada(".question")).to_contain_text("Bo")
    second.act("accept")
    ada.tap("7C")
    ada.press("discard")
    expect(ada(".seat.near")).to_contain_text("took 1")
    second.act("discard 7S QC")
    expect(ada(".seat.far")).to_contain_text("took 2")

    everything = [*heard, *(reply.text() for reply in replies), ada.page.content()]
    everything.append(ada.page.evaluate("JSON.stringify(localStorage)"))
    text = " ".join(everything).replace(first.token, "")
    named = set(re.findall(r'(?<=[" ])[KQJAT987][SHDC](?=[" ])', text))
    assert named == {"KH", "QS", "9S", "8D", "7C", "AH", "JH"}
    assert not any(first.token in reply.url for reply in replies)


def test_a_double_click_never_presses_the_next_button(visit, api):
    seat = api.open("local", PACK)
    both = visit().sit(seat)
    both.press("show")
    box = both(f'{IDLE} [data-action="propose"]').bounding_box()
    both.page.mouse.move(box["x"] + box["width"] - 20, box["y"] + box["height"] / 2)
    both.page.mouse.down()
    both.page.mouse.up()

    # The worst case: the next button is under the pointer by the time of the second click.
    both(f'{IDLE} [data-action="show"]').hover()
    both.page.mouse.down(click_count=2)
    both.page.mouse.up(click_count=2)
    expect(both(f"{IDLE} .cover")).to_be_visible()
    both.press("show")
    both(f'{IDLE} [data-action="accept"]').dblclick()
    expect(both(f"{IDLE} .cover")).to_be_visible()
    assert [move["kind"] for move in seat.view()["history"]] == ["propose", "accept"]


def test_two_tabs_follow_one_seat_and_a_result_waits_for_the_player(visit, api):
    seat = api.open("book", [VOLE, "7C 8C 9D 7S 8S  KH QH JH KS KD  AH"])
    ada = visit().sit(seat)
    other = Visitor(ada.context, ada.url).go(f"table/{seat.table}")
    ada.press("stand")
    other.tap("QH")
    for tab in (ada, other):
        expect(tab(f"{IDLE} .last [data-card]")).to_have_count(2)
        assert tab.cards(".last")[0] == "QH"
    for card in ("JH", "TH", "KS", "KD"):
        ada.tap(card)

    # The computer has moved in the next deal, and still the last trick and the result stay.
    expect(other(".result h2")).to_have_text("You take the vole")
    expect(ada(".stage")).to_have_attribute("data-version", "13")
    ada.page.reload()
    expect(ada(".result h2")).to_have_text("You take the vole")
    assert ada.cards(".trick")[0] == "KD"
    assert ada.cards(".last")[0] == "KS"
    ada.press("next")
    ada.press("refuse")
    expect(other(".info")).to_contain_text("Deal 2")
    assert other.errors == []


def test_a_reload_or_the_private_link_restores_the_seat_but_the_invite_does_not(visit, api):
    first, _ = api.friends(PACK)
    ada = visit().sit(first)
    hand = ada.hand()
    ada.page.reload()
    expect(ada(".pick")).to_have_count(5)
    assert ada.hand() == hand

    elsewhere = visit().go(f"join/{first.table}/{first.invite}")
    expect(elsewhere(".notice")).to_contain_text("Someone has already taken this seat.")
    elsewhere.go(f"table/{first.table}")
    expect(elsewhere(".notice")).to_contain_text("This browser holds no seat")
    elsewhere.go("games")
    expect(elsewhere(".paper")).to_contain_text("No games yet")

    ada.button("This table").click()
    ada.button("Move to another device").click()
    link = ada(".copy-field input").input_value()
    elsewhere.page.goto(link)
    expect(elsewhere(".pick")).to_have_count(5)
    assert elsewhere.hand() == hand
    assert first.token not in elsewhere.page.url

    elsewhere.page.goto(link[:-1])
    expect(elsewhere(".notice")).to_contain_text("That key does not open this table")
    elsewhere.go(f"table/{first.table}")
    expect(elsewhere(".pick")).to_have_count(5)


def test_open_pages_carry_on_after_the_server_is_killed(visit, tmp_path):
    # The computer would think for an hour, so the kill is sure to find it at it.
    with Server(tmp_path, pace=3600) as server, Client(server) as api:
        first, second = api.friends(PACK)
        ada, bo = visit(server.url).sit(first), visit(server.url).sit(second)
        cy = visit(server.url).sit(api.open("book", VOLE))
        cy.press("stand")
        cy.tap("QH")
        expect(cy(".question")).to_have_text("Waiting for Club player…")
        ada.press("propose")
        bo.press("accept")
        ada.tap("7C")
        ada.press("discard")
        bo.tap("7S")

        server.kill()
        for player in (ada, bo, cy):
            expect(player(".line-down")).to_contain_text("Reconnecting")
        bo.press("discard")
        expect(bo(".toast")).to_contain_text("cannot be reached")

        restarted = Server(tmp_path)
        restarted.port = server.port
        with restarted:
            expect(bo(".line-down")).to_be_empty()
            bo.press("discard")
            expect(bo.card("TH")).to_be_visible()
            assert bo.hand() == ["QH", "TH", "QC", "KD", "KS"]
            expect(ada(".seat.far")).to_contain_text("took 1")
            assert ada.hand() == ["KH", "JH", "8D", "QS", "9S"]
            expect(cy(".seat.near")).to_contain_text("1 trick")


def test_opening_an_invite_does_not_use_it_up(visit, api):
    first = api.open("friend")
    preview = visit().go(f"join/{first.table}/{first.invite}")
    expect(preview.button("Take your seat")).to_be_visible()
    assert first.view()["phase"] == "waiting"
    preview.button("Take your seat").click()
    expect(preview(".seat.far")).to_contain_text("Away")
    with first.socket():
        expect(preview(".seat.far")).not_to_contain_text("Away")


def test_a_card_chosen_for_discard_rises_and_is_marked(visit, api):
    first, second = api.friends(PACK)
    first.act("propose")
    second.act("accept")
    ada = visit().sit(first)
    card = ada.card("8D")
    resting = card.bounding_box()["y"]
    expect(card.locator(".cross")).to_be_hidden()
    ada.tap("8D")
    assert card.bounding_box()["y"] < resting - 15
    expect(card.locator(".cross")).to_be_visible()

    # The other player's arrival redraws the table, and must not undo the choice.
    with second.socket():
        expect(ada(".seat.far")).not_to_contain_text("Away")
        expect(card).to_have_attribute("aria-pressed", "true")
    assert first.view()["phase"] == "discard"


def test_a_pack_changed_during_the_deal_is_noticed(visit, api):
    first, second = api.friends(PACK)
    ada = visit().sit(first)
    ada.go("rules")
    second.post("/resign")
    honest = first.view()

    def verdict(change):
        view = json.loads(json.dumps(honest))
        change(view["deals"][0])
        ada.page.route_web_socket("**/events", lambda socket: socket.send(json.dumps(view)))
        ada.go(f"table/{first.table}").page.reload()
        return ada(".result .seal").inner_text()

    def reseal(deal):
        deal["pack"][-2:] = reversed(deal["pack"][-2:])
        sealed = f"{deal['salt']}:{' '.join(deal['pack'])}"
        deal["pack_hash"] = sha256(sealed.encode()).hexdigest()

    def play_a_card_from_the_stock(deal):
        deal["history"] = [{"seat": 1, "kind": "play", "cards": ["JH"], "exchanged": 0}]

    assert verdict(lambda deal: None) == "Pack checked: unchanged"
    assert verdict(reseal) == "The pack does not match its seal"
    assert verdict(play_a_card_from_the_stock) == "The pack does not match its seal"


def test_a_refused_move_is_explained_and_can_be_made_again(visit, api):
    ada = visit().sit(api.open("book", PACK))
    full = {"code": "disk_full", "message": ""}
    ada.page.route("**/actions", lambda route: route.fulfill(status=507, json=full), times=1)
    ada.press("stand")
    expect(ada(".toast")).to_contain_text("disk is full")
    ada.press("stand")
    expect(ada(".seat.far")).to_contain_text("Doubled ×2")
