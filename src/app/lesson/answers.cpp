#include "app/lesson/answers.h"

#include "app/lesson/work.h"

namespace kavics::lesson {
namespace {

// The rest of a link is for the pupil's work.
constexpr int kLongestPlan = kLongestLink / 2;
constexpr std::string_view kKindWords[] = {"task", "play", "figure", "note", "question"};

std::string spec_of(const Link& link) { return link.text().substr(2); }

std::string figure_name(const Ui& ui, const Link& position) {
  const Fields fields(position);
  const auto part = static_cast<char>('a' + parse_count(fields.word("part")).value_or(1) - 1);
  const std::string key =
      concat({position.game, ".why.", fields.word("step"), std::string(part > 'a' ? 1 : 0, part), ".title"});
  const std::string view = ui.say(concat({"view.", position.view}));
  return ui.catalogue.has(key) ? concat({view, " · ", ui.say(key)}) : view;
}

Result<std::string> describe_item(const Ui& ui, const Item& item, bool is_ticked) {
  Json json;
  json.text("spec", item.spec).text("kind", kKindWords[static_cast<int>(item.kind)]);
  json.flag("hints", item.has_hints).flag("ticked", is_ticked).text("game", item.link.game);
  if (!item.has_screen()) return json.text("text", item.words(ui)).str();
  const Result<ItemScreen> open = ItemScreen::open(item.link_for(""));
  if (!open) return open.problem();
  const Link position = open->screen().position();
  if (const Task* task = open->task()) {
    json.text("link", task->link().text()).text("name", task->say(ui, "title"));
    return json.text("text", task->question(ui)).text("answer", task->answer(ui)).str();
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
  std::vector<std::string> items;
  for (int number = 1; number <= plan.count(); ++number) {
    const bool is_ticked = std::ranges::find(skipped, number) == skipped.end();
    const Result<std::string> item = describe_item(ui, plan.item(number), is_ticked);
    if (!item) return item.problem();
    items.push_back(*item);
    if (is_ticked) set.items.push_back(plan.item(number));
  }
  const std::string play = set.checked_link("play").text();
  if (count_of(play) > kLongestPlan) return Phrase("lesson.too_long", {{"limit", kLongestPlan}});

  Link draft = plan.checked_link("make");
  for (const std::string_view key : {"skip", "notes"}) {
    if (fields.exact(key).empty()) continue;
    draft.set(key, fields.exact(key));
    add_check(draft);
  }
  Json json;
  json.number("ready", plan.ready).text("title", plan.title).text("shownTitle", plan.title_in(ui));
  json.flag("own", plan.has_own_numbers)
      .text("notes", fields.exact("notes"))
      .raw("items", Json::array(items));
  return json.text("draft", draft.text()).text("play", set.items.empty() ? "" : play).str();
}

Result<std::string> read_answers(const Link& link) {
  Fields fields(link);
  const Plan plan = Plan::read(fields);
  const Work work = Work::read(fields, plan);
  if (plan.items.empty()) fields.refuse(Phrase("lesson.no_items"));
  if (fields.problem()) return *fields.problem();

  std::vector<std::string> answers;
  for (int number = 1; number <= plan.count(); ++number) {
    const Item::Kind kind = plan.item(number).kind;
    answers.push_back(kind == Item::Kind::task
                          ? work.resumed(plan, number, plan.link_of(number, work.name)).text()
                      : kind == Item::Kind::question ? one_line(work.answers[number - 1].text)
                                                     : "");
  }
  Json json;
  json.text("lesson", plan.checked_link("play").text()).text("name", work.name);
  json.flag("handedIn", fields.has(kSum)).flag("played", !work.is_empty());
  return json.raw("answers", Json::texts(answers)).text("link", work.hand_in(plan).text()).str();
}

Result<std::string> mark(const Ui& ui, const Link& link) {
  const Result<ItemScreen> open = ItemScreen::open(link);
  if (!open) return open.problem();
  const Task* task = open->task();
  if (!task) return Phrase("app.not_played");
  const Task::Actions& actions = task->actions();
  Json json;
  json.text("task", task->link().text()).flag("solved", task->is_solved()).number("tries", task->tries());
  json.number("hints", open->screen().record()->help().hints).number("actions", count_of(actions));
  if (!actions.empty())
    json.raw("first", Json().text("moves", actions[0]).text("name", task->name_of(ui, actions[0])).str());
  if (const std::optional<int> slip = task->first_mistake()) {
    const std::string moves = join({actions.begin(), actions.begin() + *slip + 1}, ".");
    json.raw("slip", Json().text("moves", moves).text("name", task->name_of(ui, actions[*slip])).str());
  }
  return json.str();
}

Result<std::string> offers(const Link& link) {
  const Result<ItemScreen> open = ItemScreen::open(link);
  if (!open) return open.problem();
  if (const Task* task = open->task()) return Json::texts({spec_of(task->link())});

  Link position = open->screen().position();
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
