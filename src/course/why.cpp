// Which step of a Why is open, and how its question stands. why_screen.cpp shows it.
#include "course/why.h"

#include "course/prediction.h"

namespace kavics {
namespace {

constexpr Key kStep = Key::number("step", Key::Role::start, 1, 1, 1);
constexpr Key kStepPart = Key::number("part", Key::Role::start, 1, 1, 1).quiet();
constexpr Key kShownMe = Key::flag("shown", Key::Role::progress);

}  // namespace

int Step::part() const { return name.back() >= 'a' ? name.back() - 'a' + 1 : 1; }

int Step::number() const {
  return static_cast<int>(*parse_count(name.substr(0, name.size() - (part() > 1 ? 1 : 0))));
}

Why::Why(const Start& start, std::span<const Step> steps, Kinds kinds)
    : game_(start.game.id),
      steps_(steps),
      kinds_(kinds),
      variant_(start.fields.link(), start.view.keys),
      frame_(start.frame),
      seed_(start.seed),
      index_(find_step(start.fields)),
      question_(pose(open_step())),
      storage_(start.storage) {
  for (const Key* key : start.view.keys) {
    if (key->kind != Key::Kind::text) key->read(start.fields);
  }
  const auto fits = [&](const Step& step) {
    Fields tried(start.fields.link());
    pose(step)->restore_work(tried);
    return !tried.problem();
  };
  const Step former = Step::task(open_step().name, open_step().former);
  if (!former.pattern.empty() && !fits(open_step()) && fits(former)) question_ = pose(former);
  question_->restore_work(start.fields);
  dials_.read(start.fields);
  if (kShownMe.read<bool>(start.fields) || (kFigure.read<bool>(start.fields) && is_asking())) show_me();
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
  if (!of.pattern.empty()) return draw_task(kinds_, of.pattern, fields, &of == &steps_.back() ? seed_ : 0);
  return std::make_unique<Prediction>(Posing{fields, "prediction"}, concat({game_, ".why.", of.name}),
                                      of.options, of.right);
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

void Why::go_to(Ui& ui, int index) {
  Store& visited = ui.host.scratch();
  const auto key = [&] { return concat({"why/", storage_.player().id, "/", game_, "/", open_step().name}); };
  Link left{std::string(game_), "why"};
  save(left);
  visited.write(key(), left.text());

  index_ = index;
  const Link earlier = *Link::parse(visited.read(key()));
  Fields fields(earlier);
  seed_ = kSeed.usually(seed_).read<uint32_t>(fields);
  question_ = pose(open_step());
  is_shown_ = false;
  question_->restore_work(fields);
  dials_ = {};
  dials_.read(fields);
  entered_.clear();
  if (kShownMe.read<bool>(fields)) show_me();
}

void Why::show_me() {
  question_ = pose(open_step());
  question_->solve();
  is_shown_ = true;
}

}  // namespace kavics
