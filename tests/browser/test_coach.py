"""The coach's screens. The verdicts asked of it here are beyond dispute."""

import copy
import re

from playwright.sync_api import expect

from ecarte import HOUSE, Rules, record
from ecarte.strategy import strategy_figures
from tests.browser.visitors import DESKTOP, IDLE, PACK, PHONE
from tests.web.clients import ok
from tests.web.coaching import FIRST_POINT, SUDDEN_DEATH, THROWN_AWAY, patiently

HOSTILE = "<img src=x>[KH]"
THE_KING = "(Announce the king|Play K)"
UNWORDED = re.compile(r"undefined|NaN|null|\[object|[a-z]_[a-z]")


def inspect(visitor):
    """Nothing for axe, no code left unworded, and nothing wider than the screen."""
    assert visitor.faults() == []
    assert not UNWORDED.search(visitor("body").inner_text())
    assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def compiled(api):
    """On a fresh install the coach needs longer than a page's patience allows here."""
    ok(patiently(lambda: api.post("/api/advice", json=SUDDEN_DEATH)))


def test_a_hint_is_followed_and_noted_but_not_offered_against_a_friend(visit, api):
    compiled(api)
    seat = api.open("book", PACK, rules=FIRST_POINT)
    seat.act("stand")
    ada = visit(size=PHONE).sit(seat)
    ada.button("Hint").click()
    expect(ada("dialog tbody tr")).to_have_count(6)
    expect(ada("dialog tr.best")).to_contain_text(re.compile(rf"{THE_KING}.*100\.0%"))
    expect(ada("dialog .reasons")).to_contain_text("scores 1 for the king")
    inspect(ada)
    ada("dialog .primary").click()
    expect(ada(".result h2")).to_have_text("You win the game")
    assert record.loads(seat.get("/record").text).hinted == {(0, 1)}

    ada.sit(api.friends(PACK)[0])
    expect(ada('[data-action="stand"]')).to_be_visible()
    assert ada.button("Hint").count() == 0


def test_the_tutor_stops_a_blunder_once_before_any_card_is_drawn(visit, api):
    seat = api.open("book", "KH QH JH KS 7C  7S 8S 7D 9D 8C  AH  9H 8D TD", rules="classic")
    seat.act("propose")
    ada = visit(size=PHONE, locale="fr-FR").sit(seat)
    ada.button("Réglages").click()
    ada.page.get_by_label("Tuteur").check()
    ada.page.keyboard.press("Escape")
    # The tutor never waits long, so have the helper load first.
    compiled(api)
    other = api.open("book", PACK, rules=FIRST_POINT)
    ok(patiently(lambda: other.post("/hint", version=other.view()["version"])))

    for card in ("KH", "QH", "JH"):
        ada.tap(card)
    ada.press("discard")
    expect(ada("dialog")).to_contain_text("Gaffe")
    ada("dialog summary").click()
    expect(ada("dialog tr.chosen .chip")).to_have_text(["R", "D", "V"])
    inspect(ada)
    ada.button("Réfléchir encore").click()
    assert [move["kind"] for move in seat.view()["history"]] == ["propose", "accept"]

    ada.press("discard")
    expect(ada(".seat.near")).to_contain_text("écart")
    assert sorted(seat.view()["hand"]) == ["7C", "8D", "9H", "KS", "TD"]


def test_a_move_goes_ahead_when_the_tutor_cannot_check_it(visit, api):
    ada = visit(remembered={"settings": {"speed": "instant", "tutor": True}})
    busy = {"code": "busy", "message": ""}
    ada.page.route("**/hint", lambda route: route.fulfill(status=503, json=busy))
    ada.sit(api.open("book", PACK)).press("stand")
    expect(ada(".toast")).to_have_text("The tutor could not check this move.")
    expect(ada(".seat.far")).to_contain_text("Doubled ×2")


def test_a_deal_with_real_cards_is_entered_and_advised(visit, api):
    compiled(api)
    ada = visit(size=PHONE).go("advise")

    def press(*names):
        for name in names:
            ada(f'.entry[aria-busy="false"] [data-focus="{name}"]').click()

    ada.page.get_by_label("My score").select_option("4")
    ada.page.get_by_label("Theirs").select_option("4")
    press("pick KS")
    for key in ("ArrowRight", "Enter"):
        ada.page.keyboard.press(key)
    assert ada.cards(".dealt") == ["KS", "QS"]
    inspect(ada)
    press("pick KS", "pick 7S", "pick 9S", "pick 8D", "pick 7C", "pick AH")
    press("propose", "accept", "own 7S", "discard")
    expect(ada('[data-focus="pick AH"]')).to_be_disabled()
    press("pick KH", "discard 2", "stand")
    expect(ada(".answer tr.best")).to_contain_text(re.compile(rf"{THE_KING}.*100\.0%"))
    inspect(ada)

    press("own QS", "pick KS")
    expect(ada(".story li").last).to_have_text("You lead Q, and lose it to K.")
    expect(ada(".answer")).to_contain_text("It is your opponent’s turn.")
    ada.page.reload()
    press("undo", "undo", "announce")
    expect(ada(".answer")).to_contain_text("The game is over, at 5–4.")


def test_a_saved_game_is_reviewed_and_its_mistake_practised(visit, api):
    compiled(api)
    first, _ = api.friends(PACK, rules=FIRST_POINT)
    first.act("stand")
    first.act("play 7C")
    ada = visit().sit(first).go(f"review/{first.table}")
    expect(ada(".notice")).to_contain_text("A deal still in play is never reviewed.")

    first.post("/resign")
    ada.go("games").page.get_by_role("link", name="Review").click()
    expect(ada(".account tr:has(.blunder) td")).to_have_text(["1", "0"])
    expect(ada(".graded:visible")).to_contain_text([re.compile(f"Best: {THE_KING}")])
    expect(ada(".chances .sign")).to_have_text("??")
    expect(ada(".prompt")).to_contain_text("Blunder")
    inspect(ada)
    ada.page.get_by_label("All 2").check()
    ada(".graded").first.click()
    expect(ada(".detail tr.chosen")).to_contain_text("Stand")
    expect(ada(".prompt")).to_contain_text("Next, Ada: Stand")

    ada.button("Practise my mistakes").click()
    expect(ada(".record")).to_contain_text("Mistakes waiting to be practised: 1.")
    ada.press("announce")
    expect(ada("h2.verdict")).to_have_text("Right")
    inspect(ada)
    ada.button("Next position").click()
    expect(ada(".sheet")).to_contain_text("No mistakes are waiting")


def test_an_uploaded_record_is_reviewed_as_far_as_it_goes(visit, api):
    compiled(api)
    ada = visit(size=PHONE, locale="fr-FR").go("games")
    under_way = {"review": None, "progress": [1, 2]}
    ada.page.route("**/reviews?*", lambda route: route.fulfill(status=202, json=under_way))
    ada.upload(THROWN_AWAY.replace("Ada", HOSTILE))
    ada.page.get_by_role("link", name="Analyser").click()
    expect(ada(".notice")).to_contain_text("1 sur 2")
    ada.page.unroute("**/reviews?*")

    expect(ada(".account tr:has(.blunder) td")).to_have_text(["1", "0"])
    for part in (".account", ".chances", ".graded:visible", ".prompt"):
        expect(ada(part)).to_contain_text(HOSTILE)
    assert ada("main img").count() == 0
    ada(".account summary").click()
    inspect(ada)


def test_a_drill_shows_its_figures_only_after_the_answer_and_the_record_grows(visit, api):
    compiled(api)
    # Finding a drill takes seconds and chance, so the page is handed this one.
    position = SUDDEN_DEATH | {"moves": []}
    drill = {"position": position, "view": ok(api.post("/api/positions", json=position))}
    ada, asked = visit(size=PHONE), []

    def serve(route):
        if route.request.method == "GET":
            return route.fallback()
        asked.append(route.request.post_data_json)
        return route.fulfill(json=drill)

    ada.page.route("**/api/drills", serve)
    ada.go("drills")(f'{IDLE} [data-action="stand"]').wait_for()
    assert [(each["kind"], Rules.parse(each["rules"])) for each in asked] == [("stand", HOUSE)]
    assert "%" not in ada("main").inner_text()
    assert set(ada.overflow()) <= {"page"}
    ada.press("stand")
    expect(ada(".lesson-sheet tr.chosen")).to_contain_text("100.0%")
    expect(ada(".record tbody tr")).to_contain_text(["Stand or propose?1 / 1"])
    expect(ada(":focus")).to_have_text("Next position")

    def with_a_past(route):
        progress = route.fetch().json()
        worse = progress["drills"] | {"loss_per_decision": [0.04, 0.002]}
        route.fulfill(json=progress | {"drills_over_time": [worse, progress["drills"]]})

    ada.page.route("**/api/drills", with_a_past, times=1)
    ada.page.reload()
    expect(ada(".over-time .chart")).to_have_attribute("aria-label", re.compile(r"4\.00%.*0\.00%"))
    ada(f'{IDLE} [data-action="stand"]').wait_for()
    inspect(ada)


def test_the_strategy_page_reads_in_both_languages_under_both_presets(visit):
    ada = visit(size=PHONE, locale="fr-FR").go("strategy")
    ada(".the-card").wait_for()
    inspect(ada)
    ada.button("Les voir à l’épreuve").click()
    expect(ada(".books").first).to_be_in_viewport()
    ada("details").evaluate_all("all => all.forEach((each) => { each.open = true; })")
    assert not UNWORDED.search(ada("main").inner_text())
    assert ada.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    ada.page.set_viewport_size(DESKTOP)
    ada.button("English").click()
    ada.page.get_by_label("Classic rules").check()
    books = strategy_figures()["presets"]["classic"]["books"]
    expect(ada(".books .judged")).to_have_count(len(books["hands"]) + len(books["advice"]))
    assert not UNWORDED.search(ada("main").text_content())
    inspect(ada)


def test_the_strategy_page_follows_its_data(visit):
    strategy = copy.deepcopy(strategy_figures())
    study = strategy["presets"]["house"]
    study["card"]["marks"] |= {"stand": 41, "refuse": 0}
    study["card"]["shifts"] = [{"when": "he_needs_2", "stand": -7, "refuse": 0}]
    study["card_loss"]["all"] = {"value": 0.123, "error": 0.004}
    study["lists"]["stand"][0]["holdings"] = [["KQJ", "T"], ["A7"]]
    study["curve"]["refuse"] = []
    study["eager"] = None

    ada = visit()
    ada.page.route("**/api/strategy", lambda route: route.fulfill(json=strategy))
    card = ada.go("strategy")(".the-card")
    for line in ("Stand with 41 or more", "Opponent at 3You need 7 less to stand.", "37.7% ± 0.4"):
        expect(card).to_contain_text(line)
    expect(card).to_contain_text("Refuse on anything.Opponent")
    expect(ada(".lists tbody td").first.locator(".holding")).to_have_text(["K Q J", "10", "A 7"])
    expect(ada(".curve")).to_have_count(1)
