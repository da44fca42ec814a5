// A task as a link opens it: alone, as a level or as a day's puzzle, with its twin and the ways on from it.
#include "core/date.h"
#include "course/kind.h"
#include "course/twin.h"
#include "play/round_screen.h"
#include "ui/classroom.h"

namespace kavics {

std::unique_ptr<Task> Task::from_link(const Opening& opening, const Course& course) {
  Fields& fields = opening.fields;
  const Kinds kinds = course.game->kinds();
  std::unique_ptr<Task> task =
      course.level == 0 ? pose_task(kinds, fields, opening.seed)
                        : draw_task(kinds, course.game->levels[course.level - 1], fields, opening.seed);
  if (task && kTwin.is_in(fields)) {
    const std::unique_ptr<Task> set = std::move(task);
    task = pose_twin(kinds, *set, fields);
    if (task) task->set_ = set->link();
  }
  if (!task) return nullptr;
  task->course_ = course;
  task->restore_work(fields);
  task->is_borrowed_ =
      course.level > 0 && (kBorrowed.read<bool>(fields) || (!opening.is_kept && task->has_work()));
  return task;
}

const Chapter* Task::chapter() const {
  return course_.level > 0 && !course_.day ? &chapter_of(*course_.game, course_.level) : nullptr;
}

std::string Task::twin() const { return set_ ? keys_of_twin(link()) : ""; }

void Task::save(Link& link) const {
  const Link set = set_link();
  if (course_.day) {
    kDate.write_text(link, date_of(*course_.day));
  } else if (course_.level > 0) {
    kLevel.write(link, course_.level);
    link.set(kSeed.name, *set.find(kSeed.name));
  } else {
    link.fields = set.fields;
  }
  kTwin.write_text(link, twin());
  save_work(link);
  // Work that only stands in a link is known to be borrowed whenever that is opened.
  kBorrowed.write(link, is_borrowed_ && !is_solved_);
}

void Task::report(Json& state) const {
  Json json;
  json.text("kind", kind_).text("link", link().text()).flag("solved", is_solved_).number("tries", tries());
  state.raw("task", json.number("hints", situation.help->hints).flag("shown", situation.is_revealed()).str());
}

Award Task::tick_award() const {
  return course_.day ? daily_tick(game_, *course_.day) : Path::tick(game_, course_.level);
}

std::vector<Award> Task::earn(const Storage& stored) {
  std::vector<Award> all;
  if (const std::optional<Award> best = best_in(stored)) all.push_back(*best);
  if (is_solved_ && course_.level > 0 && !is_borrowed_) all.push_back(tick_award());
  return all;
}

void Task::write_verdict(const Catalogue& strings, Verdict& verdict) {
  verdict.outcome = sentence(is_solved_ ? "outcome.solved" : "outcome.unfinished");
  verdict.printout = printout(strings);
  verdict.start = pose_link(course_.game->kinds(), link())->question(strings);
  verdict.note(tries() > 0 ? "task.tries" : "task.untried", {{"count", tries()}});
  if (const std::optional<int> slip = first_mistake(); slip && *slip >= verdict.given)
    verdict.note("task.slip", {{"answer", name_of(strings, actions_[*slip])}});
}

bool Task::owes_own_work() const {
  return is_borrowed_ && situation.leads_on && !situation.is_replay &&
         !has_earned(*situation.stored, tick_award());
}

Prompt Task::describe(const Catalogue& strings) const {
  Prompt prompt{.tone = tone(),
                .text = feedback(strings),
                .news = news(strings),
                .offers = ways_on(strings),
                .has_hint = !is_done()};
  if (situation.stored)
    prompt.title = chapter()     ? title_of(strings, *course_.game, *chapter())
                   : course_.day ? strings.say("today.of", {{"date", date_of(*course_.day)}})
                                 : say(strings, "title");
  if (!is_done()) {
    if (has_missed_ && pause() == 0 && !prompt.text.empty()) prompt.tone = Tone::miss;
    if (prompt.text.empty()) prompt.text = question(strings);
    // In the first part the board asks the question, so no button brings it back.
    if (pause() == 0 && !is_in_first_part()) prompt.question = question(strings);
    return prompt;
  }
  const bool is_revealed = situation.is_revealed();
  prompt.tone = is_revealed ? Tone::calm : Tone::win;
  prompt.lead = strings.say(is_revealed ? "task.revealed" : "task.solved");
  if (is_revealed) {
    prompt.text = strings.say("task.revealed.text");
  } else if (owes_own_work()) {
    prompt.text = strings.say("task.borrowed");
  } else if (chapter() && course_.level == chapter()->levels().back()) {
    prompt.text = strings.say(concat({game_, ".path.", chapter()->name}));
  }
  return prompt;
}

Offers Task::ways_on(const Catalogue& strings) const {
  using Weight = Offer::Weight;
  Offers all = is_solved_ ? Offers() : offers(strings);
  if (situation.is_revealed()) {
    const Weight unfinished = is_in_first_part() ? Weight::menu : Weight::plain;
    // Buttons are laid out from the last, so the others keep their places.
    all.insert(all.begin(), {"task/twin", strings.say("task.twin"), is_done() ? Weight::next : unfinished});
  } else if (is_done()) {
    if (!printout(strings).empty()) all.push_back({"task/print", strings.say("task.print")});
    if (course_.level == 0 || !situation.leads_on) return all;
    if (course_.day) {
      if (owes_own_work()) all.push_back({"task/twin", strings.say("task.twin"), Weight::next});
      if (!owes_own_work() && !situation.is_embedded)
        all.push_back({"task/home", strings.say("app.home"), Weight::next});
      return all;
    }
    const std::string_view next = level_after(*course_.game, course_.level) != Path::kFreePlay ? "task.next"
                                  : situation.offers_hints                                     ? "view.why"
                                                                                               : "path.free";
    all.push_back({"task/new", strings.say("task.new"), owes_own_work() ? Weight::next : Weight::menu});
    all.push_back({.id = "task/next",
                   .label = strings.say(next),
                   .weight = owes_own_work() ? Weight::menu : Weight::next,
                   .icon = Icon::forward});
  }
  return all;
}

Upshot Task::press(std::string_view id, uint32_t seed) {
  if (id == "task/new" || id == "task/twin") return {.next = dealt_again(seed, id == "task/twin")};
  if (id == "task/home") return {.destination = Link()};
  if (id == "task/print") return {.page = "proof"};
  if (id == "task/next") {
    const int next = level_after(*course_.game, course_.level);
    const bool leads_to_why = next == Path::kFreePlay && situation.offers_hints;
    return {.destination = leads_to_why ? Link{game_, "why"} : Path::link_to(game_, next)};
  }
  const std::string before = draft();
  has_missed_ = false;
  Upshot upshot = choose(id);
  upshot.has_changed = draft() != before;
  return upshot;
}

std::unique_ptr<Task> Task::dealt_again(uint32_t seed, bool as_twin) const {
  Link again = set_link();
  if (as_twin) {
    const std::unique_ptr<Task> set = pose_link(course_.game->kinds(), again);
    kTwin.write_text(again, keys_of_twin(draw_twin(*set, *this, seed)));
    seed = set->seed();
  }
  Fields fields(again);
  return from_link({fields, seed}, course_);
}

std::unique_ptr<Activity> open_tasks(const Start& start) {
  const Game* game = &start.game;
  const bool is_level = start.view.sort == View::Sort::level;
  const Key level = kLevel.within(1, count_of(game->levels));
  const Opener opener = [=](const Opening& opening) -> std::unique_ptr<Round> {
    Fields& fields = opening.fields;
    if (is_level || !kDate.is_in(fields))
      return Task::from_link(opening, {game, is_level ? level.read(fields) : 0});
    const int day = read_day(fields);
    const int daily = game->daily_levels[day / kDaysOfATurn % count_of(game->daily_levels)];
    return Task::from_link({fields, Random(day).next(), opening.is_kept}, {game, daily, day});
  };
  if (!is_level && !kDate.is_in(start.fields)) return std::make_unique<RoundScreen>(start, opener);

  const auto open_level = [&](Fields& fields) -> std::unique_ptr<Activity> {
    const auto seed = kSeed.usually(start.seed).read<uint32_t>(fields);
    const Start seeded{fields, start.game,  start.view,        start.storage,
                       seed,   start.hints, start.is_embedded, start.frame};
    if (is_level) return open_level_screen(seeded, opener);
    return std::make_unique<RoundScreen>(seeded, opener);
  };

  Link link = start.fields.link();
  if (is_level) kLevel.write(link, level.usually(level_to_go_on(*game, start.storage)).read(start.fields));

  // It begins afresh at each visit, unless work was left unfinished there.
  const Result<Link> saved = Link::parse(Saves(start.storage, link).current());
  if (!kSeed.is_in(start.fields) && !kMoves.is_in(start.fields) && saved && saved->game == start.game.id) {
    Fields fields(*saved);
    std::unique_ptr<Activity> resumed = open_level(fields);
    const Round* round = fields.problem() ? nullptr : &resumed->record()->round();
    const bool is_begun =
        round && (round->has_work() || saved->find(kTwin.name) || saved->find(kRevealed.name));
    if (is_begun && !round->outcome().is_over) return resumed;
  }
  Fields fields(link);
  std::unique_ptr<Activity> fresh = open_level(fields);
  if (fields.problem()) start.fields.refuse(*fields.problem());
  return fresh;
}

}  // namespace kavics
