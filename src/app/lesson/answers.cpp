#include "app/lesson/answers.h"

#include "app/lesson/plan.h"

namespace kavics::lesson {
namespace {

// The rest of a link is for the pupil's work.
constexpr int kLongestPlan = kLongestLink / 2;

std::string spec_of(const Link& link) { return link.text().substr(2); }

std::string figure_name(const Ui& ui, const Link& position) {
  const Fields fields(position);
  const auto part = static_cast<char>('a' + parse_count(fields.word("part")).value_or(1) - 1);
  const std::string step = concat({fields.word("step"), std::string(part > 'a' ? 1 : 0, part)});
  const std::string key = position.view == "why" ? concat({position.game, ".why.", step, ".title"})
                          : fields.has("tool")   ? concat({position.game, ".tool.", fields.word("tool")})
                                                 : concat({position.game, ".", position.view, ".title"});
  const std::string view = ui.say(concat({"view.", position.view}));
  return ui.catalogue.has(key) ? concat({view, " · ", ui.say(key)}) : view;
}

// What the pupil sees and must answer. Two links may differ in their seeds alone.
std::string numbers_of(const Ui& ui, const Link& link) {
  const Result<ItemScreen> open = ItemScreen::open(link);
  if (!open) return {};
  Link task = open->task()->link();
  task.erase(kSeed.name);
  return concat({task.text(), open->task()->question(ui), open->task()->answer(ui)});
}

bool varies(const Ui& ui, const Item& item) {
  constexpr int kPupils = 8;
  if (!item.can_be_dealt()) return false;
  const std::string first = numbers_of(ui, item.link_for("0"));
  for (int pupil = 1; pupil < kPupils; ++pupil) {
    if (numbers_of(ui, item.link_for(concat({pupil}))) != first) return true;
  }
  return false;
}

// Adds to what is known of its place in the lesson.
Result<std::string> describe_item(const Ui& ui, const Item& item, Json json) {
  json.text("spec", item.spec).text("kind", word(item.kind));
  json.flag("hints", item.has_hints).text("game", item.link.game);
  if (item.ready > 0 && item.kind == Item::Kind::question)
    json.text("answer", ui.say(concat({"teacher.", item.text})));
  if (!item.has_screen()) return json.text("text", item.words(ui)).str();
  const Result<ItemScreen> open = ItemScreen::open(item.link_for(""));
  if (!open) return open.problem();
  const Link position = open->screen().position();
  if (const Task* task = open->task()) {
    json.text("link", task->link().text()).text("name", task->say(ui, "title"));
    return json.text("text", task->question(ui)).str();
  }
  const bool is_played = item.kind == Item::Kind::play;
  json.text("text",
            is_played ? start_in_words(ui, position, open->screen().view->keys) : figure_name(ui, position));
  return json.text("link", position.text()).str();
}

}  // namespace

Result<std::string> describe(const Ui& ui, const Link& link) {
  Fields fields(link);
  const Plan plan = Plan::read(fields);
  const std::vector<int> skipped = read_numbers(fields, "skip", plan.count());
  if (fields.problem()) return *fields.problem();

  Plan set = plan;
  set.items.clear();
  // Before lessons had ids, an empty question was given out too.
  Plan ticked = set;
  std::vector<std::string> items;
  for (int number = 1; number <= plan.count(); ++number) {
    const bool is_ticked = std::ranges::find(skipped, number) == skipped.end();
    const Item& item = plan.item(number);
    const bool is_given = is_ticked && (item.has_screen() || !one_line(item.text).empty());
    if (is_ticked) ticked.items.push_back(item);
    if (is_given) set.items.push_back(item);
    Json json;
    json.flag("ticked", is_ticked).flag("given", is_given).number("number", is_given ? set.count() : 0);
    json.flag("varies", plan.has_own_numbers ? varies(ui, item) : item.can_be_dealt());
    const Result<std::string> described = describe_item(ui, item, json);
    if (!described) return described.problem();
    items.push_back(*described);
  }
  ticked.name_items();
  const std::string play = set.checked_link("play").text();
  if (count_of(play) > kLongestPlan) return Phrase("lesson.too_long", {{"limit", kLongestPlan}});

  Link draft = plan.checked_link("make");
  for (const std::string_view key : {"skip", "notes"}) {
    if (fields.exact(key).empty()) continue;
    draft.set(key, fields.exact(key));
    add_check(draft);
  }
  Json json;
  json.text("id", plan.id).number("rev", plan.rev).text("was", plan.was).text("asWas", ticked.as_origin());
  json.number("ready", plan.ready).text("title", plan.title).text("shownTitle", plan.title_in(ui));
  json.flag("own", plan.has_own_numbers)
      .text("notes", fields.exact("notes"))
      .raw("items", Json::array(items));
  return json.text("draft", draft.text()).text("play", set.items.empty() ? "" : play).str();
}

Result<std::string> offers(const Link& link) {
  const Result<ItemScreen> open = ItemScreen::open(link);
  if (!open) return open.problem();
  Link position = open->screen().position();
  if (const Task* task = open->task()) {
    // A level stays one, so that each pupil can be dealt other numbers.
    if (position.view != "path" || position.find(kTwin.name)) return Json::texts({spec_of(task->link())});
    Link level{position.game, position.view};
    for (const Key* key : {&kLevel, &kSeed}) level.set(key->name, *position.find(key->name));
    return Json::texts({spec_of(level)});
  }
  const Keys keys = open->screen().view->keys;
  for (const Keys some : {keys, Keys(kRecordKeys)}) erase_role(position, some, Key::Role::personal);
  if (position.view == "why") {
    for (const std::string_view key : {kMoves.name, kDraft.name, std::string_view("shown")})
      position.erase(key);
  }
  if (const Result<Item> item = Item::read(spec_of(position)); !item) return item.problem();
  if (position.view != "play") return Json::texts({spec_of(position)});

  // A task has a start, but no moves that lead to it.
  std::vector<std::string> specs;
  Link task = position;
  task.view = "task";
  erase_role(task, keys, Key::Role::setting);
  kSeed.write(task, 1);
  for (const std::string_view kind : {"move", "win", "prove"}) {
    kKind.write_text(task, kind);
    if (!task.find(kMoves.name) && ItemScreen::open(task)) specs.push_back(spec_of(task));
  }
  Link in_pairs = position;
  in_pairs.set("opponent", "human");
  in_pairs.erase("you");
  if (position.find("opponent") && ItemScreen::open(in_pairs)) position = in_pairs;
  specs.push_back(spec_of(position));
  return Json::texts(specs);
}

}  // namespace kavics::lesson
