"""What each screen says, and that it fits, in both languages."""

import re
from dataclasses import asdict
from pathlib import Path

from playwright.sync_api import expect

import ecarte
from ecarte import CLASSIC, HOUSE
from tests.browser.visitors import DESKTOP, IDLE, PACK, PHONE, SIDEWAYS
from tests.support import RECORDS
from tests.web.clients import Seat

PAGES = Path(ecarte.__file__).parent / "pages"
HTTP_PAGE = Path(__file__).parents[2] / "docs" / "http.md"
LONG_NAME = "Marie-Madeleine Wolfenbuttel-Montmorency"
HOSTILE = '<img src=x onerror=alert(1)>"[/bold]<b>'


def tour_of_the_table(ada, api):
    """Each state of a table in turn, under the longest names."""
    king_turned = "7C 8C 9C TC AC  7D 8D 9D TD AD  KS"
    first = api.open("friend", [PACK, king_turned], rules="house target=3", name=LONG_NAME)
    joined = api.post(f"{first.path}/join", json={"name": LONG_NAME, "invite": first.invite})
    second = Seat(api, first.table, joined.json()["token"])
    ada.sit(first)
    yield "propose"
    first.act("propose")
    second.act("accept")
    ada.tap("7C")
    yield "discard"
    for seat, action in [(first, "discard 7C"), (second, "discard"), (first, "stand")]:
        seat.act(action)
    ada(f'{IDLE} [data-action="announce"]').wait_for()
    yield "announce"
    for seat, action in [(first, "announce"), (first, "play 9S"), (second, "play KS")]:
        seat.act(action)
    second.act("play 7S")
    ada(".pick.barred").first.wait_for()
    ada.tap("KH")
    yield "barred"
    while (view := first.view())["deal"] == 1:
        seat = (first, second)[view["turn"]]
        seat.act(seat.view()["legal"][0])
    ada(f'{IDLE} [data-action="next"]').wait_for()
    yield "result"
    ada.press("next")
    ada(".why").wait_for()
    yield "won on the turn-up"
    ada.go(f"replay/{first.table}")(".transport").wait_for()
    yield "replay"
    ada.sit(api.open("local", PACK, name=LONG_NAME))
    yield "cover"


def test_the_table_fits_every_screen_without_scrolling(visit, api):
    ada = visit(size=PHONE, locale="fr-FR")
    for state in tour_of_the_table(ada, api):
        for size in (SIDEWAYS, {"width": 768, "height": 1024}, DESKTOP, PHONE):
            ada.page.set_viewport_size(size)
            assert ada.overflow() == [], (state, size)


def test_axe_finds_nothing_at_the_table(visit, api):
    ada = visit()
    for state in tour_of_the_table(ada, api):
        assert ada.faults() == [], state


def test_axe_finds_nothing_on_the_other_screens_which_all_fit_a_phone(visit, api):
    ada = visit(size=PHONE)

    def check(selector):
        ada(selector).first.wait_for()
        assert ada.faults() == [], selector
        assert ada.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        ada.page.keyboard.press("Escape")

    ada.start("friend")
    check(".copy-field")
    invited = api.open("friend")
    ada.go(f"join/{invited.table}/{invited.invite}")
    check("form.notice")
    ada.sit(api.open("book", PACK)).press("stand")
    ada.tap("7C")
    check("dialog")
    for name in ("The pack’s seal", "This table", "Settings", "Menu"):
        ada.button(name).click()
        check("dialog")
    ada.go()("summary").click()
    check(".start-carry-on")
    ada.go("games")
    check(".games")
    ada.go("rules")
    check(".lessons")
    ada.go("nowhere")
    check(".notice")


def test_the_first_paint_is_small_and_asks_nothing_outside(visit, site):
    ada, replies = visit(), []
    ada.page.on("request", lambda request: replies.append(request))
    ada.go().button("Deal the cards").wait_for()
    ada.page.wait_for_load_state("networkidle")
    assert 50_000 < sum(len(request.response().body()) for request in replies) < 300_000
    ada.button("Deal the cards").click()
    ada(IDLE).wait_for()
    assert [request.url for request in replies if not request.url.startswith(site.url)] == []


def test_names_stay_text(visit, api):
    first = api.open("friend", PACK, name=HOSTILE)
    bo = visit().go(f"join/{first.table}/{first.invite}")

    def shown_as_text(selector):
        expect(bo(selector)).to_contain_text(HOSTILE)
        assert bo("main img").count() == 0

    shown_as_text("h1")
    bo.button("Take your seat").click()
    shown_as_text(".seat.far")
    first.post("/resign")
    shown_as_text(".result")
    bo.page.get_by_role("link", name="Step through").click()
    shown_as_text(".outcome")
    bo.go("games")
    shown_as_text(".games")


def test_buttons_say_what_they_risk_and_a_barred_card_says_why(visit, api):
    first, second = api.friends(PACK, rules="classic")
    ada, bo = visit().sit(first), visit(locale="fr-CA").sit(second)
    expect(ada('[data-action="stand"]')).to_contain_text("If you lose the tricks, they score 2")
    ada.press("propose")
    expect(bo('[data-action="refuse"]')).to_contain_text("l’adversaire marque 2")
    bo.press("refuse")
    expect(ada(".seat.near")).to_contain_text("Doubled ×2")

    ada.tap("QS")
    ada.button("Keep it secret").click()
    expect(bo(".pick.barred")).to_have_count(4)
    bo.tap("7S")
    expect(bo(".objection")).to_have_text(
        "Il faut forcer quand on le peut : jouez le roi de pique."
    )
    expect(bo.card("KS").locator("text", has_text=re.compile("^R$"))).to_have_count(2)
    assert first.view()["scores"] == [0, 0]

    bo.button("English").click()
    expect(bo(".question")).to_have_text("Your turn to play.")
    expect(bo("html")).to_have_attribute("lang", "en")


def test_a_game_won_on_the_turn_up_shows_the_card_and_says_why(visit, api):
    ada = visit().sit(api.open("book", PACK.replace("AH", "TD"), rules="house target=1"))
    expect(ada(".why")).to_contain_text("Club player dealt and turned up the ten of diamonds.")
    assert ada.cards(".why") == ["TD"]


def test_both_languages_are_complete(visit):
    sources = [path for path in PAGES.rglob("*.js") if "texts(" in path.read_text("utf-8")]
    modules = [f"./static/{path.relative_to(PAGES).as_posix()}" for path in sources]
    catalogues = (
        visit()
        .go()
        .page.evaluate(
            """async (modules) => {
            await Promise.all(modules.map((path) => import(path)));
            const { catalogues } = await import("./static/lib/i18n.js");
            const keys = (words) => Object.entries(words).flatMap(([key, value]) =>
                typeof value === "object" ? keys(value).map((inner) => `${key}.${inner}`)
                : value ? [key] : []).sort();
            return catalogues.map(({ en, fr }) => [keys(en), keys(fr)]);
        }""",
            modules,
        )
    )
    assert len(catalogues) > 15
    for english, french in catalogues:
        assert french == english

    rows = re.findall(r"^\| \d{3} \|([^|]+)\|", HTTP_PAGE.read_text("utf-8"), re.MULTILINE)
    codes = {*re.findall(r"`(\w+)`", " ".join(rows))}
    worded = {key.removeprefix("codes.") for english, _ in catalogues for key in english}
    assert "disk_full" in codes
    assert codes <= worded


def test_the_chosen_rules_are_remembered_explained_and_played(visit):
    ada = visit().go("rules")
    expect(ada(".lessons")).to_contain_text("you need not trump")
    presets = ada.page.evaluate("import('./static/lib/rules.js').then((rules) => rules.PRESETS)")
    assert {name: fields | {"target": 5} for name, fields in presets.items()} == {
        "house": asdict(HOUSE),
        "classic": asdict(CLASSIC),
    }

    ada("input[value=classic]").check()
    expect(ada(".lessons")).to_contain_text("you must play a trump")
    ada(".rules-picker summary").click()
    ada.page.get_by_label("Points to win").select_option("7")
    ada.page.get_by_label("Anything but an ace").check()
    expect(ada(".lessons")).to_contain_text("Unless the turn-up is an ace")
    ada.page.reload()
    with ada.page.expect_response("**/api/tables") as created:
        ada.start()
    rules = ecarte.Rules.parse(created.value.request.post_data_json["rules"])
    assert str(rules) == "classic target=7 turn_up_scores=any_but_ace"
    expect(ada(".info")).to_contain_text("Custom rules, game to 7")


def test_the_four_colour_pack_gives_each_suit_its_own(visit):
    ada = visit().go()
    ada.button("Settings").click()
    expect(ada(".sample .card")).to_have_count(4)
    colours = "cards => new Set(cards.map((card) => getComputedStyle(card).color)).size"
    assert ada(".sample .card").evaluate_all(colours) == 2
    ada.page.get_by_label("Four colours").check()
    assert ada(".sample .card").evaluate_all(colours) == 4


def test_an_uploaded_record_is_stepped_through_with_both_hands_face_up(visit):
    text = (RECORDS / "hoyle.ecarte").read_text("utf-8")
    ada = visit().go("games")
    ada.upload(text.replace("1: play 8S", "1: play KC"))
    expect(ada(".problem")).to_contain_text(re.compile(r"Line \d+ .* follow suit"))
    ada.upload(" " * 300_000)
    expect(ada(".problem")).to_contain_text("too large")

    ada.upload(text + "\n" + text.replace('"Y"', '"Zoé"'))
    ada.button("Next move").click()
    expect(ada(".prompt")).to_have_text("Y stands.")
    assert ada.cards(".hand.far") == ["QD", "JD", "KS", "QS", "AS"]
    assert ada.hand() == ["KD", "AD", "8S", "AH", "KC"]
    ada.page.keyboard.press("End")
    expect(ada(".outcome")).to_contain_text("A wins the game.")
    expect(ada(".seat.near .score")).to_have_text("5")
    ada("select").select_option("2")
    expect(ada(".seat.far h2")).to_have_text("Zoé")
    for size in (PHONE, SIDEWAYS):
        ada.page.set_viewport_size(size)
        assert ada.overflow() == [], size
