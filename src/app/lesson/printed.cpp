#include "app/lesson/printed.h"

#include "app/lesson/item.h"
#include "play/path.h"
#include "ui/variant.h"

namespace kavics::lesson {
namespace {

// The other kinds are about the standard rule, or their proofs may grow too long under another.
constexpr std::string_view kKindsForAnyRule[] = {"move", "win", "mark"};
// For a start from which a move wins under a changed rule too.
constexpr int kMostWorksheetSeeds = 12;

std::optional<Link> task_of_level(const Game& game, int level, const Variant& rule) {
  // With one seed, two levels may deal the same cards, and one would show the other's answer.
  for (int seed = level; seed < level + kMostWorksheetSeeds; ++seed) {
    Link link = Path::link_to(game.id, level);
    kSeed.write(link, seed);
    const Result<ItemScreen> open = ItemScreen::open(link);
    if (!open) continue;
    Link task = open->task()->link();
    if (rule.is_standard()) return task;
    if (std::ranges::count(kKindsForAnyRule, open->task()->kind()) == 0) break;
    rule.write(task);
    if (ItemScreen::open(task)) return task;
  }
  return std::nullopt;
}

std::vector<std::string> rules_of(const Catalogue& strings, const Screen& screen) {
  std::vector<std::string> rules = screen.record()->round().rules(strings);
  std::erase(rules, "-");
  return rules;
}

// A figure is printed only if it shows a rule or a law of somebody's own. The others are the standard game's
// secret, which the tasks beside them ask for.
std::string printed_figure(const Catalogue& strings, const Screen& screen) {
  const Link link = screen.position();
  const Variant rule(link, screen.view->keys);
  const std::string tool = Fields(link).word("tool");
  const std::string* law = tool == "guess" ? link.find("guess") : nullptr;
  const std::string own_intro = concat({link.game, ".tool.", tool, ".intro.own"});
  // Why, and some tools of Explore, keep to the standard rule whatever is set.
  const bool follows_rule =
      tool == "guess" || strings.has(own_intro) || (link.game == "queen" && link.view == "make");
  std::string unprinted = Json().raw("rules", "[]").str();
  if (!follows_rule || (!law && rule.is_standard())) return unprinted;
  const Result<ItemScreen> game = ItemScreen::open(rule.link());
  if (!game) return unprinted;

  std::string remark;
  // A tool that cannot follow the ending says so.
  const std::string caveat = own_intro + ".with.last";
  if (rule.link().find("last") && strings.has(caveat)) remark = strings.say(caveat);
  if (law) remark = strings.say("guess.printed", {{"law", *law}});
  return Json().raw("rules", Json::texts(rules_of(strings, game->screen()))).text("figure", remark).str();
}

}  // namespace

Result<std::string> printed(const Ui& ui, const Link& link) {
  const Result<ItemScreen> open = ItemScreen::open(link);
  if (!open) return open.problem();
  const Catalogue strings = ui.catalogue.on_paper();
  if (!open->screen().record()) return printed_figure(strings, open->screen());
  Json json;
  json.raw("rules", Json::texts(rules_of(strings, open->screen())));
  // It has been opened for this answer alone, so it may be solved.
  Task* task = const_cast<Task*>(open->task());
  if (!task) return json.str();

  task->drop_aids();
  const Printing printing = task->on_paper();
  std::vector<std::string> answers;
  for (int round = 0; round < printing.rounds; ++round)
    answers.push_back(task->answer_on_paper(strings, round));
  Json asked;
  asked.text("title", task->say(strings, "title"));
  asked.text("question", task->question(strings)).text("answer", join(answers, "\n"));
  asked.number("rounds", printing.rounds).number("lines", printing.lines);
  task->solve();
  if (const std::string proof = task->printout(strings); !proof.empty()) asked.raw("proof", proof);
  return json.raw("task", asked.str()).str();
}

Result<std::string> worksheet(const Link& link) {
  const Game* game = find_game(link.game);
  if (!game) return why_unknown(link);
  // Why has the keys of the rule, and no others.
  const Variant rule(link, game->find("why")->keys);
  if (const Result<ItemScreen> open = ItemScreen::open(rule.link()); !open) return open.problem();

  Link lesson{"lesson", "play"};
  std::vector<std::string> specs;
  for (int level = 1; level <= game->core_levels; ++level) {
    const std::optional<Link> task = task_of_level(*game, level, rule);
    if (!task) continue;
    // Levels that differ in their rule may now be the same task.
    Link numbers = *task;
    numbers.erase(kSeed.name);
    if (!rule.is_standard() && std::ranges::count(specs, numbers.text()) > 0) continue;
    specs.push_back(numbers.text());
    lesson.set(concat({"i", count_of(specs)}), task->text().substr(2));
  }
  std::string name;
  for (const auto& [key, value] : rule.link().fields) name += concat({"_", value});
  return Json().text("lesson", lesson.text()).text("play", rule.link().text()).text("rule", name).str();
}

}  // namespace kavics::lesson
