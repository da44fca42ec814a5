#include "app/teacher.h"

#include "app/games.h"
#include "app/lesson/answers.h"
#include "app/lesson/plan.h"
#include "app/screen.h"
#include "play/wording.h"
#include "ui/classroom.h"

namespace kavics {
namespace {

// The name in a single game's hand-in, where it is the first key. A Dobble deck has taken `name`.
constexpr std::string_view kPupil = "pupil";

bool is_blank(const Link& link, const Key& key) {
  return link.find(key.name) && link.find(key.name)->empty();
}

std::string refusal(const Ui& ui, const Phrase& problem) {
  return Json().text("error", ui.say(problem)).str();
}

std::string words_json(Words words) { return Json::texts({words.begin(), words.end()}); }

// The settings that apply to this very link: two people, for one, have no role to choose.
std::string settings_json(const Screen& screen) {
  std::vector<std::string> settings;
  const Link position = screen.position();
  for (const Key* key : screen.view ? screen.view->keys : Keys()) {
    const std::string* value = position.find(key->name);
    if (!value || key->labels.empty()) continue;
    Json json;
    json.text("key", key->name).text("labels", key->labels).raw("words", words_json(key->offers));
    settings.push_back(json.text("value", *value).str());
  }
  return Json::array(settings);
}

// An empty `lang` leaves the language to each device, and empty `moves` go back to the start.
std::string share(const Ui& ui, Link link) {
  const View* view = find_view(link);
  const bool is_from_start = is_blank(link, kMoves);
  for (const Keys keys : {view ? view->keys : Keys(), Keys(kRecordKeys)}) {
    erase_role(link, keys, Key::Role::personal);
    if (is_from_start) erase_role(link, keys, Key::Role::progress);
  }
  if (is_blank(link, kLanguage)) link.erase(kLanguage.name);
  Host host;
  const Result<Screen> screen = Screen::open(link, host);
  if (!screen) return refusal(ui, screen.problem());
  Link shared = screen->link();
  if (screen->activity) screen->activity->adapt_shared(shared);

  Json json;
  json.text("link", shared.text()).raw("settings", settings_json(*screen));
  json.raw("languages", words_json(kLanguages)).flag("playing", screen->record() != nullptr);
  const Report report = screen->report();
  json.text("start", screen->record() ? start_in_words(ui, shared, view->keys) : "")
      .flag("over", report.over);
  return json.number("moves", count_of(report.moves)).str();
}

std::string outcome_sentence(const Outcome& outcome) {
  if (!outcome.winner) return sentence("outcome.unfinished");
  if (outcome.you) return sentence(outcome.is_won_by_person() ? "outcome.pupil" : "outcome.computer");
  if (outcome.is_numbered) return sentence("outcome.player", {{"number", *outcome.winner + 1}});
  return sentence(concat({"outcome.", kSideWords[*outcome.winner]}));
}

std::string judge(const Ui& ui, Link link) {
  const bool is_handed_in = link.find(kReplay.name) != nullptr;
  const std::string name = lesson::one_line(Fields(link).exact(kPupil));
  if (link.find(kPupil) && !is_handed_in) return refusal(ui, Phrase("lesson.cut_hand_in"));
  // So that its moves count as the pupil's, but for those that it says were given.
  if (!is_handed_in) kReplay.write(link, true);
  Host host;
  Result<Screen> screen = Screen::open(link, host);
  if (!screen) return refusal(ui, screen.problem());
  Record* record = screen->record();
  if (!record) return refusal(ui, Phrase("app.not_played"));
  const bool has_own_moves = count_of(record->game().moves()) > record->given();
  while (screen->activity->is_busy()) screen->activity->work();
  record->settle();

  const Outcome outcome = record->game().outcome();
  Verdict verdict{outcome_sentence(outcome), record->given()};
  if (verdict.given > 0) verdict.note("given", {{"count", verdict.given}});
  record->game().write_verdict(ui, verdict);

  screen->options.embedded = false;
  Link replay = screen->link();
  replay.erase(kAhead.name);
  replay.erase(kBack.name);
  // It ends the link, so that one which was cut off can be told.
  replay.erase(kReplay.name);
  kReplay.write(replay, true);
  Json json;
  json.text("name", name).flag("handedIn", is_handed_in).flag("played", has_own_moves || outcome.is_over);
  json.text("game", screen->game->id).text("link", replay.text()).raw("settings", settings_json(*screen));
  if (verdict.start.empty()) verdict.start = start_in_words(ui, replay, screen->view->keys);
  json.text("start", verdict.start).flag("over", outcome.is_over);
  if (!verdict.printout.empty()) json.raw("printout", verdict.printout);
  json.raw("outcome", verdict.outcome).raw("notes", Json::array(verdict.notes));
  return json.number("hints", record->help().hints).number("undos", record->help().undos).str();
}

Result<std::string> worksheet(const Ui& ui, const Game& game, const Link& link) {
  Fields fields(link);
  Worksheet sheet(fields);
  game.write_worksheet(ui, sheet);
  if (fields.problem()) return *fields.problem();
  return sheet.json();
}

Result<std::string> answer_about(const Ui& ui, std::string_view question, const Link& link) {
  if (question == "lesson") return lesson::describe(ui, link);
  if (question == "answers") return lesson::read_answers(link);
  if (question == "mark") return lesson::mark(ui, link);
  if (question == "offers") return lesson::offers(link);
  if (question == "share") return share(ui, link);
  const Game* game = find_game(link.game);
  return question == "worksheet" && game ? worksheet(ui, *game, link) : judge(ui, link);
}

}  // namespace

std::string answer_teacher(const Ui& ui, std::string_view question, std::string_view subject) {
  if (question == "games") {
    std::vector<std::string> ids;
    for (const Game* game : all_games()) ids.emplace_back(game->id);
    return Json::texts(ids);
  }
  if (const Game* game = question == "levels" ? find_game(subject) : nullptr)
    return concat({count_of(game->levels)});
  const Result<Link> link = Link::parse(subject);
  const Result<std::string> answer = link ? answer_about(ui, question, *link) : link.problem();
  return answer ? *answer : refusal(ui, answer.problem());
}

}  // namespace kavics
