#include "app/teacher.h"

#include "app/games.h"
#include "app/lesson/answers.h"
#include "app/lesson/hand_in.h"
#include "app/lesson/printed.h"
#include "app/screen.h"
#include "play/path.h"
#include "play/wording.h"

namespace kavics {
namespace {

bool is_blank(const Link& link, const Key& key) {
  return link.find(key.name) && link.find(key.name)->empty();
}

std::string refusal(const Ui& ui, const Phrase& problem) {
  return Json().text("error", ui.say(problem)).str();
}

std::string words_json(Words words) { return Json::texts({words.begin(), words.end()}); }

// In the order of play, each with its chapter's title and its place there.
std::string levels_json(const Ui& ui, const Game& game) {
  std::vector<std::string> all;
  for (const Chapter& chapter : game.chapters) {
    int place = 0;
    for (const int level : chapter.levels()) {
      const std::string name = concat({title_of(ui, game, chapter), " ", ++place});
      all.push_back(Json().number("level", level).text("name", name).str());
    }
  }
  return Json::array(all);
}

// An empty `lang` leaves the language to each device, and empty `moves` go back to the start.
std::string share(const Ui& ui, Link link) {
  const View* view = find_view(link);
  const bool is_from_start = is_blank(link, kMoves);
  for (const Keys keys : {view ? view->keys : Keys(), Keys(kRecordKeys)}) {
    erase_role(link, keys, Key::Role::personal);
    if (is_from_start) erase_role(link, keys, Key::Role::progress);
  }
  link.erase(kResult.name);
  if (is_blank(link, kLanguage)) link.erase(kLanguage.name);
  Host host;
  const Result<Screen> screen = Screen::open(link, host);
  if (!screen) return refusal(ui, screen.problem());
  Link shared = screen->link();
  if (screen->activity) screen->activity->adapt_shared(shared);

  Json json;
  json.text("link", shared.text()).raw("settings", lesson::settings_json(*screen));
  json.raw("languages", words_json(kLanguages)).flag("playing", screen->record() != nullptr);
  const Report report = screen->report();
  json.text("start", screen->record() ? start_in_words(ui, shared, view->keys) : "")
      .flag("over", report.over);
  return json.number("moves", count_of(report.moves)).str();
}

Result<std::string> answer_about(const Ui& ui, std::string_view question, std::string_view subject) {
  if (question == "answers") return lesson::read_hand_ins(subject);
  if (question == "hand-in") return lesson::hand_in(ui, subject);
  if (question == "mark") return lesson::mark(ui, subject);
  const Result<Link> parsed = Link::parse(subject);
  if (!parsed) return parsed.problem();
  const Link& link = *parsed;
  if (question == "lesson") return lesson::describe(ui, link);
  if (question == "offers") return lesson::offers(link);
  if (question == "share") return share(ui, link);
  if (question == "printed") return lesson::printed(ui, link);
  if (question == "worksheet") return lesson::worksheet(link);
  return lesson::judge(ui, link);
}

}  // namespace

std::string answer_teacher(const Ui& ui, std::string_view question, std::string_view subject) {
  if (question == "games") {
    std::vector<std::string> ids;
    for (const Game* game : all_games()) ids.emplace_back(game->id);
    return Json::texts(ids);
  }
  if (const Game* game = question == "levels" ? find_game(subject) : nullptr) return levels_json(ui, *game);
  const Result<std::string> answer = answer_about(ui, question, subject);
  return answer ? *answer : refusal(ui, answer.problem());
}

}  // namespace kavics
