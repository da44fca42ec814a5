#include "app/teacher.h"

#include "app/games.h"
#include "app/screen.h"
#include "ui/classroom.h"

namespace kavics {
namespace {

// One pupil's record, which a class should not inherit with the position.
constexpr std::string_view kPersonalKeys[] = {"hinted", "undone", "replay", "challenge", "streak"};
constexpr std::string_view kProgressKeys[] = {"moves", "end", "handed"};
constexpr std::string_view kLanguageKey[] = {"lang"};

void erase(Link& link, Words keys) {
  std::erase_if(link.fields, [keys](const auto& field) {
    return std::find(keys.begin(), keys.end(), field.first) != keys.end();
  });
}

bool is_blank(const Link& link, std::string_view key) { return link.find(key) && link.find(key)->empty(); }
bool is_play(const Screen& screen) { return screen.view && screen.view->name == "play"; }
std::string refusal(const Ui& ui, const Phrase& problem) {
  return Json().text("error", ui.say(problem)).str();
}

std::string words_json(Words words) { return Json::texts({words.begin(), words.end()}); }

// The settings that apply to this very link: two people, for one, have no role to choose.
std::string settings_json(const Screen& screen) {
  std::vector<std::string> settings;
  if (!is_play(screen)) return Json::array(settings);
  const Link position = screen.position();
  for (const Setting& setting : screen.game->classroom->settings) {
    const std::string* value = position.find(setting.key);
    if (!value) continue;
    Json json;
    json.text("key", setting.key).text("labels", setting.labels).raw("words", words_json(setting.words));
    settings.push_back(json.text("value", *value).str());
  }
  return Json::array(settings);
}

// An empty `lang` leaves the language to each device, and empty `moves` go back to the start.
std::string share(const Ui& ui, Link link) {
  erase(link, kPersonalKeys);
  if (is_blank(link, "lang")) erase(link, kLanguageKey);
  if (is_blank(link, "moves")) erase(link, kProgressKeys);
  Host host;
  const Result<Screen> screen = Screen::open(link, host);
  if (!screen) return refusal(ui, screen.problem());
  Json json;
  json.text("link", screen->link().text()).raw("settings", settings_json(*screen));
  json.raw("languages", words_json(kLanguages)).flag("playing", is_play(*screen));
  return json.flag("moved", !screen->report().moves.empty()).str();
}

std::string judge(const Ui& ui, const Link& link) {
  Host host;
  Result<Screen> screen = Screen::open(link, host);
  if (!screen) return refusal(ui, screen.problem());
  if (!is_play(*screen)) return refusal(ui, Phrase("app.not_played"));
  screen->activity->settle();
  const Link position = screen->position();
  const Report report = screen->report();
  Fields fields(position);
  const auto seed = static_cast<uint32_t>(fields.number("seed", 0, UINT32_MAX, 0));
  Verdict verdict;
  screen->game->classroom->judge(ui, {fields, host, seed, true}, report, verdict);

  screen->options.embedded = false;
  Link replay = screen->link();
  replay.set("replay", 1);
  Json json;
  json.text("game", screen->game->id).text("link", replay.text()).raw("settings", settings_json(*screen));
  json.flag("over", report.over).raw("outcome", verdict.outcome).raw("notes", Json::array(verdict.notes));
  return json.number("hints", screen->tally.hints()).number("undos", screen->tally.undos()).str();
}

}  // namespace

std::string answer_teacher(const Ui& ui, std::string_view question, std::string_view subject) {
  if (question == "share" || question == "judge") {
    const Result<Link> link = Link::parse(subject);
    if (!link) return refusal(ui, link.problem());
    return question == "share" ? share(ui, *link) : judge(ui, *link);
  }
  if (const Game* game = question == "worksheet" ? find_game(subject) : nullptr) {
    Worksheet sheet(game->id);
    game->classroom->write_worksheet(ui, sheet);
    return sheet.json();
  }
  std::vector<std::string> ids;
  for (const Game* game : all_games()) ids.emplace_back(game->id);
  return Json::texts(ids);
}

}  // namespace kavics
