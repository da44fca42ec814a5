#include "app/lesson/hand_in.h"

#include "app/lesson/marking.h"
#include "app/lesson/places.h"
#include "app/lesson/views.h"
#include "play/wording.h"
#include "ui/classroom.h"

namespace kavics::lesson {
namespace {

// The name in a single game's hand-in. A Dobble deck has taken `name`.
constexpr std::string_view kPupil = "pupil";

bool is_lesson(const Link& link) { return link.game == kLessons.id; }

Result<std::vector<Link>> read_links(std::string_view lines) {
  std::vector<Link> links;
  for (const std::string_view line : split(lines, '\n')) {
    const Result<Link> link = Link::parse(line);
    if (!link) return link.problem();
    links.push_back(*link);
  }
  if (links.empty()) return Phrase("app.not_played");
  return links;
}

std::string lines_of(const std::vector<Link>& links) {
  std::vector<std::string> lines;
  for (const Link& link : links) lines.push_back(link.text());
  return join(lines, "\n");
}

std::string item_json(std::string_view kind, std::string_view answer) {
  return Json().text("kind", kind).text("answer", answer).str();
}

// A single game, played through as it was handed in.
struct PlayedGame {
  static Result<PlayedGame> read(Link link);
  Record& record() const { return *open.screen().record(); }
  // The author comes first and `replay` last, so that a link which has lost its end is known for a hand-in.
  Link link() const;

  ItemScreen open;
  Author author;
  bool is_handed_in = false;
};

Result<PlayedGame> PlayedGame::read(Link link) {
  Fields fields(link);
  const Author author{one_line(fields.exact(kPupil)), read_id(fields, "who")};
  const bool is_handed_in = kReplay.is_in(fields);
  if ((fields.has(kPupil) || fields.has("who")) && !is_handed_in) return Phrase("lesson.cut_hand_in");
  if (fields.problem()) return *fields.problem();
  if (link.game.empty()) return Phrase("app.not_played");
  // So that its moves count as the pupil's, but for those that it says were given.
  if (!is_handed_in) kReplay.write(link, true);
  Result<ItemScreen> open = ItemScreen::open(link);
  if (!open) return open.problem();
  if (!open->screen().record()) return Phrase("app.not_played");
  while (open->activity().is_busy()) open->activity().work();
  open->activity().settle();
  return PlayedGame{std::move(*open), author, is_handed_in};
}

Link PlayedGame::link() const {
  const Link whole = open.screen().link();
  Link handed{whole.game, whole.view};
  if (!author.name.empty()) handed.set(kPupil, author.name);
  if (!author.id.empty()) handed.set("who", author.id);
  for (const auto& [key, value] : whole.fields) handed.set(key, value);
  for (const Key* key : {&kAhead, &kBack, &kEmbed, &kResult, &kReplay}) handed.erase(key->name);
  kReplay.write(handed, true);
  return handed;
}

std::string outcome_sentence(const Outcome& outcome, std::string_view name) {
  if (!outcome.winner) return sentence("outcome.unfinished");
  if (outcome.you) return sentence(outcome.is_won_by_person() ? "outcome.pupil" : "outcome.computer");
  const std::vector<std::string_view> names = names_in(name);
  if (count_of(names) == outcome.people && *outcome.winner < outcome.people &&
      !names[*outcome.winner].empty())
    return sentence("outcome.named", {{"name", names[*outcome.winner]}});
  if (outcome.is_numbered) return sentence("outcome.player", {{"number", *outcome.winner + 1}});
  return sentence(concat({"outcome.", kSideWords[*outcome.winner]}));
}

bool has_own_work(const Record& record) {
  return count_of(record.round().moves()) > record.given() || record.round().outcome().is_over;
}

std::string verdict_json(const Ui& ui, const PlayedGame& game) {
  const Record& record = game.record();
  const Screen& screen = game.open.screen();
  const Outcome outcome = record.round().outcome();
  Verdict verdict{outcome_sentence(outcome, game.author.name), record.given()};
  if (verdict.given > 0) verdict.note("given", {{"count", verdict.given}});
  record.round().write_verdict(ui, verdict);
  if (record.help().is_revealed) verdict.outcome = sentence("outcome.shown");
  if (verdict.start.empty()) verdict.start = start_in_words(ui, screen.position(), screen.view->keys);

  Json json;
  json.text("name", game.author.name)
      .flag("handedIn", game.is_handed_in)
      .flag("played", has_own_work(record));
  json.text("game", screen.game->id).text("link", game.link().text()).raw("settings", settings_json(screen));
  json.text("start", verdict.start).flag("over", outcome.is_over);
  if (!verdict.printout.empty()) json.raw("printout", verdict.printout);
  json.raw("outcome", verdict.outcome).raw("notes", Json::array(verdict.notes));
  return json.number("hints", record.help().hints).number("undos", record.help().undos).str();
}

Result<std::string> read_games(const std::vector<Link>& links, const std::optional<Author>& author) {
  Json json;
  std::vector<Link> games;
  for (const Link& link : links) {
    Result<PlayedGame> game = PlayedGame::read(link);
    if (!game) return game.problem();
    if (author) game->author = *author;
    const Link handed = game->link();
    if (std::ranges::find(games, handed.fields, &Link::fields) == games.end()) games.push_back(handed);
    if (&link != &links[0]) continue;
    json.text("lesson", "game-" + handed.game).text("plan", "").number("rev", 0).text("game", handed.game);
    json.text("player", game->author.id).text("name", game->author.name).text("link", handed.text());
    json.number("seats", game->record().round().outcome().people);
    json.flag("handedIn", game->is_handed_in).flag("played", has_own_work(game->record()));
  }
  return json.raw("items", Json::array({item_json("game", lines_of(games))})).str();
}

Result<std::string> mark_games(const Ui& ui, const std::vector<Link>& links) {
  Standing all;
  int hints = 0;
  std::vector<std::string> verdicts;
  for (const Link& link : links) {
    const Result<PlayedGame> game = PlayedGame::read(link);
    if (!game) return game.problem();
    const Record& record = game->record();
    const Task* task = game->open.task();
    const bool is_won = task ? task->is_solved() : record.round().outcome().is_won_by_person();
    all.is_solved = all.is_solved || (is_won && !record.help().is_revealed);
    all.is_revealed = all.is_revealed || record.help().is_revealed || link.find(kTwin.name);
    all.tries += task ? task->tries() : record.round().outcome().is_over ? 1 : 0;
    all.actions += count_of(record.round().moves());
    hints += record.help().hints;
    verdicts.push_back(verdict_json(ui, *game));
  }
  return standing_json(all, hints).text("task", "").raw("games", Json::array(verdicts)).str();
}

Link handed_in(const Plan& plan, const Author& author, const Work& work) {
  Link link{"lesson", "play"};
  plan.write(link);
  author.write(link);
  Work handed;
  for (const Answer& answer : by_place(work, plan, author.name).answers) {
    Answer bare{.item = answer.item, .edits = answer.edits, .hints = answer.hints};
    for (Attempt attempt : answer.attempts) {
      attempt.text = one_line(attempt.text);
      bare.add(attempt);
    }
    handed.add(bare);
  }
  handed.write(link);
  add_sum(link);
  kReplay.write(link, true);
  return link;
}

// A pupil's tablet may not have the game of a task that she has not touched.
enum class Untouched : uint8_t { posed, blank };

Result<std::string> read_lessons(const std::vector<Link>& links, const std::optional<Author>& renamed,
                                 Untouched untouched) {
  Plan plan;
  Author author;
  Work work;
  for (const Link& link : links) {
    Fields fields(link);
    const Plan own_plan = Plan::read(fields);
    const Author own_author = Author::read(fields);
    if (own_plan.items.empty()) fields.refuse(Phrase("lesson.no_items"));
    work.merge(by_item(Work::read(fields), own_plan, own_author.name));
    if (fields.problem()) return *fields.problem();
    if (&link == &links[0]) plan = own_plan;
    if (author.name.empty()) author = own_author;
  }
  if (renamed && !plan.has_own_numbers) author = *renamed;

  std::vector<std::string> items;
  for (int number = 1; number <= plan.count(); ++number) {
    const Item::Kind kind = plan.item(number).kind;
    const Answer answer = work.answer(plan.key(number));
    const bool is_posed = kind == Item::Kind::task && (untouched == Untouched::posed || is_touched(answer));
    items.push_back(item_json(word(kind), is_posed ? lines_of(links_of(plan, number, answer, author.name))
                                          : kind == Item::Kind::question ? answer.sentence()
                                                                         : ""));
  }
  Json json;
  json.text("lesson", plan.name()).text("plan", plan.checked_link("play").text()).number("rev", plan.rev);
  json.text("game", "").text("player", author.id).text("name", author.name).number("seats", 1);
  json.flag("handedIn", links[0].find(kSum) != nullptr).flag("played", !work.answers.empty());
  return json.raw("items", Json::array(items)).text("link", handed_in(plan, author, work).text()).str();
}

// Children who hand in one after the other under one pebble are still different children.
Author signed_as(const Author& own, const std::string& name, const Players& players) {
  const std::string folded = players.folded(name);
  return {name, folded == players.folded(own.name) ? own.id : digest_of(concat({own.id, "\n", folded}))};
}

std::string choice_json(const Ui& ui, const Task& task, int place, bool has_rounds) {
  const Task::Actions& actions = task.actions();
  Json json;
  json.text("moves", join({actions.begin(), actions.begin() + place + 1}, "."));
  json.text("name", task.name_of(ui, actions[place]));
  if (has_rounds) json.number("round", place + 1);
  return json.str();
}

}  // namespace

Result<std::string> read_hand_ins(std::string_view lines) {
  const Result<std::vector<Link>> links = read_links(lines);
  if (!links) return links.problem();
  return is_lesson(links->front()) ? read_lessons(*links, std::nullopt, Untouched::posed)
                                   : read_games(*links, std::nullopt);
}

Result<std::string> hand_in(const Ui& ui, std::string_view link_and_name) {
  const size_t end = std::min(link_and_name.find('\n'), link_and_name.size());
  const Result<Link> link = Link::parse(link_and_name.substr(0, end));
  if (!link) return link.problem();
  const std::string typed = one_line(link_and_name.substr(end));
  const Players players(Options::guess(link->text()).store(ui.host));
  if (is_lesson(*link)) {
    if (letters_in(typed) > kLongestName) return Phrase("lesson.long_name", {{"limit", kLongestName}});
    Fields fields(*link);
    return read_lessons(
        {*link},
        typed.empty() ? std::nullopt : std::optional(signed_as(Author::read(fields), typed, players)),
        Untouched::blank);
  }
  const Player player = players.current();
  const bool has_name = end < link_and_name.size();
  return read_games({*link}, signed_as({player.name, player.id}, has_name ? typed : player.name, players));
}

Result<std::string> mark(const Ui& ui, std::string_view attempts) {
  if (attempts.empty()) return standing_json({}, 0).text("task", "").str();
  const Result<std::vector<Link>> links = read_links(attempts);
  if (!links) return links.problem();
  if (links->front().find(kReplay.name)) return mark_games(ui, *links);
  const Standing standing = standing_of(*links);
  if (standing.problem) return *standing.problem;

  // The class is compared on the numbers that were set, and not on twins, which sort after them.
  const Result<ItemScreen> first = ItemScreen::open(links->front());
  const Task& task = *first->task();
  Json json = standing_json(standing, first->screen().record()->help().hints);
  json.text("task", task.link().text());
  // A first answer that is no slip may have been copied from the hint.
  const bool is_own = !first->screen().record()->help().is_revealed || task.first_mistake() == 0;
  if (!task.actions().empty() && is_own) json.raw("first", choice_json(ui, task, 0, false));
  if (const std::optional<int> slip = task.first_mistake()) {
    const bool has_rounds = *slip > 0 || ItemScreen::open(task.link())->task()->solution().size() > 1;
    json.raw("slip", choice_json(ui, task, *slip, has_rounds));
  }
  return json.str();
}

Result<std::string> judge(const Ui& ui, const Link& link) {
  const Result<PlayedGame> game = PlayedGame::read(link);
  if (!game) return game.problem();
  return verdict_json(ui, *game);
}

std::string settings_json(const Screen& screen) {
  std::vector<std::string> settings;
  const Link position = screen.position();
  for (const Key* key : screen.view ? screen.view->keys : Keys()) {
    const std::string* value = position.find(key->name);
    if (!value || key->labels.empty()) continue;
    Json json;
    json.text("key", key->name).text("labels", key->labels);
    json.raw("words", Json::texts({key->offers.begin(), key->offers.end()}));
    settings.push_back(json.text("value", *value).str());
  }
  return Json::array(settings);
}

}  // namespace kavics::lesson
