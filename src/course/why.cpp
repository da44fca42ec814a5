// Which step of a Why is open, and how its question stands. why_screen.cpp shows it.
#include "course/why.h"

#include "store/work.h"

namespace kavics {
namespace {

constexpr Key kStep = Key::number("step", Key::Role::start, 1, 1, 1);
constexpr Key kStepPart = Key::number("part", Key::Role::start, 1, 1, 1).quiet();
constexpr Key kShownMe = Key::flag("shown", Key::Role::progress);

// A step has two items in the store, so that a second go at it does not undo its answer.
std::string stored_item(const Step& step, bool is_answered) {
  return concat({"_", step.name, is_answered ? "" : "_begun"});
}

std::string why_key(std::string_view game) { return concat({"why/", game}); }

}  // namespace

int Step::part() const { return name.back() >= 'a' ? name.back() - 'a' + 1 : 1; }

int Step::number() const {
  return static_cast<int>(*parse_count(name.substr(0, name.size() - (part() > 1 ? 1 : 0))));
}

Why::Why(const Start& start, std::span<const Step> steps)
    : game_(start.game.id),
      steps_(steps),
      kinds_(start.game.kinds()),
      variant_(start.fields.link(), start.view.keys),
      frame_(start.frame),
      seed_(start.seed),
      index_(find_step(start.fields)),
      storage_(start.storage) {
  for (const Key* key : start.view.keys) {
    if (key->kind != Key::Kind::text) key->read(start.fields);
  }
  restore(start.fields);
  if (kFigure.read<bool>(start.fields) && is_asking()) show_me();
}

void Why::restore(Fields& fields) {
  const auto fits = [&](const Step& step) {
    Fields tried(fields.link());
    pose(step)->restore_work(tried);
    return !tried.problem();
  };
  const Step former = Step::task(open_step().name, open_step().former);
  is_former_ = !former.pattern.empty() && !fits(open_step()) && fits(former);
  is_shown_ = false;
  question_ = pose(is_former_ ? former : open_step());
  question_->restore_work(fields);
  dials_ = {};
  dials_.read(fields);
  if (kShownMe.read<bool>(fields)) show_me();
}

int Why::find_step(Fields& fields) const {
  const int number = kStep.within(1, steps_.back().number()).read(fields);
  int first = 0;
  while (steps_[first].number() < number) ++first;
  const auto parts = std::count_if(steps_.begin(), steps_.end(),
                                   [number](const Step& each) { return each.number() == number; });
  return first + kStepPart.within(1, parts).read(fields) - 1;
}

std::unique_ptr<Task> Why::pose(const Step& of) const {
  const Link link{std::string(game_), "why"};
  Fields fields(link);
  // The argument speaks of the numbers, so only the new case at the end varies.
  const uint32_t seed = &of == &steps_.back() ? seed_ : 0;
  return of.pattern.empty() ? pose_prediction(fields, of) : draw_task(kinds_, of.pattern, fields, seed);
}

void Why::save(Link& link) const {
  kStep.write(link, open_step().number());
  kStepPart.write(link, open_step().part());
  if (&open_step() == &steps_.back() && !open_step().pattern.empty()) kSeed.write(link, seed_);
  variant_.write(link);
  kShownMe.write(link, is_shown_);
  if (!is_shown_) question_->save_work(link);
  dials_.write(link);
}

void Why::remember() {
  if (frame_ != Frame::whole || (question_->actions().empty() && question_->draft().empty())) return;
  Link left{std::string(game_), "why"};
  save(left);
  Work work = Work::read(storage_.read(why_key(game_)));
  Answer answer = work.answer(stored_item(open_step(), question_->is_solved()));
  answer.state.set(left.text());
  work.add(answer);
  storage_.write(why_key(game_), work.stored());
}

void Why::forget_all() {
  Work work = Work::read(storage_.read(why_key(game_)));
  for (Answer& answer : work.answers) answer.state.set("");
  storage_.write(why_key(game_), work.stored());
  question_ = pose(open_step());
  is_shown_ = false;
  go_to(0);
}

void Why::go_to(int index) {
  remember();
  index_ = index;
  const Work work = Work::read(storage_.read(why_key(game_)));
  std::string left = work.answer(stored_item(open_step(), true)).state.text;
  if (left.empty()) left = work.answer(stored_item(open_step(), false)).state.text;
  const Link earlier = Link::of_fragment(left);
  Fields fields(earlier);
  seed_ = kSeed.usually(seed_).read<uint32_t>(fields);
  restore(fields);
  entered_.clear();
}

void Why::show_me() {
  question_ = pose(open_step());
  question_->solve();
  is_shown_ = true;
  is_former_ = false;
}

}  // namespace kavics
