#include "course/example.h"

#include "course/kind.h"
#include "play/path.h"
#include "ui/widgets/pebble.h"

namespace kavics {
namespace {

constexpr uint32_t kSeedsTried = 6;
// The first level is more particular about its example.
constexpr uint32_t kFirstSeedsTried = 12;
constexpr int kMostTaps = 3;
constexpr int kShowings = 2;
// A beat is one tap. After the taps, two more show the result.
constexpr float kBeat = 800;
constexpr int kRestingBeats = 2;
// The scene is laid out as on a phone, and then shrunk.
constexpr float kSceneSide = 380;
constexpr float kLeastSide = 100;

std::string_view kind_in(std::string_view pattern) {
  pattern.remove_prefix(pattern.find("kind="));
  return pattern.substr(0, pattern.find_first_of("& "));
}

bool brings_new_kind(const Game& game, int level) {
  for (const int other : order_of_play(game)) {
    if (kind_in(game.levels[other - 1]) == kind_in(game.levels[level - 1])) return other == level;
  }
  return false;
}

std::string numbers_of(const Task& task) {
  Link link = task.link();
  link.erase(kSeed.name);
  return link.text();
}

bool is_wrong_in(const Task& real, std::string_view action) {
  const std::unique_ptr<Task> copy = pose_link(real.course().game->kinds(), real.link());
  copy->take(action);
  return copy->first_slip().has_value();
}

// It points up, or from the side where it would otherwise reach below `floor`.
void draw_hand(Ui& ui, Point tip, float press, float floor) {
  const float lowness = unit_clamp((tip.y + kTouchSize - floor) / kPadding);
  const Painter::Turn lean(ui.paint, tip, mix(-0.35f, -kPi / 2, lowness),
                           Point{1, 1} * (0.48f - 0.07f * press));
  const Rect parts[] = {{-9, -6, 18, 60}, {6, 22, 16, 40},   {19, 26, 15, 38},
                        {31, 32, 14, 34}, {-24, 42, 26, 18}, {-11, 44, 56, 42}};
  for (const Rect part : parts)
    ui.paint.fill(part.moved(tip).inset(-3), kNavy, std::min(part.shorter() / 2, 18.f) + 3);
  for (const Rect part : parts) ui.paint.fill(part.moved(tip), kWhite, std::min(part.shorter() / 2, 18.f));
}

}  // namespace

bool Example::is_wanted(const Task& real) {
  const Course& course = real.course();
  if (real.has_work() || !real.is_in_first_part()) return false;
  return brings_new_kind(*course.game, course.level) || course.level == real.chapter()->levels()[0];
}

std::unique_ptr<Example> Example::of(const Task& real) {
  const Course& course = real.course();
  const Game& game = *course.game;
  const std::string aim = real.solution()[0];
  const Task::Actions answer = real.choices_in(aim);
  // To let Pebble begin is a gesture of its own, which no other choice could show.
  const bool lets_pebble_begin = aim == word(Side::second);
  if (!lets_pebble_begin && !brings_new_kind(game, course.level)) return nullptr;
  // The very first level may have only one move that is worth showing, which is the aim of the game.
  const bool may_agree = course.level == game.chapters[0].levels()[0];
  std::unique_ptr<Example> found;
  // A beginner does what the hand does, so a move that would lose on her board is the last resort.
  bool found_loses = false;
  int previous = 0;
  // A level may have only one set of numbers, so the rest of its chapter is tried too.
  for (const int level : real.chapter()->levels()) {
    // The next level's answer would still be fresh in her mind.
    if (std::exchange(previous, level) == course.level && !may_agree) continue;
    if (kind_in(game.levels[level - 1]) != kind_in(game.levels[course.level - 1])) continue;
    for (uint32_t seed = 0; seed < (may_agree ? kFirstSeedsTried : kSeedsTried); ++seed) {
      auto other = std::make_unique<Example>();
      other->course_ = {&game, level};
      other->seed_ = seed;
      other->begin();
      other->action_ = other->task_->solution()[0];
      const bool is_new = numbers_of(*other->task_) != numbers_of(real);
      if (lets_pebble_begin && (other->action_ != aim || !is_new)) continue;
      // Where the aim is in reach there too, a subtler move would only mislead a beginner.
      const bool shows_aim = may_agree && is_new && other->action_ != aim && !other->task_->take(aim) &&
                             other->task_->is_solved();
      if (shows_aim) other->action_ = aim;
      other->begin();
      other->choices_ = other->task_->choices_in(other->action_);
      other->choices_.resize(std::min(count_of(other->choices_), kMostTaps));
      if (may_agree && is_wrong_in(real, other->action_)) {
        if (!found) {
          found = std::move(other);
          found_loses = true;
        }
        continue;
      }
      // A child who copies it must not have been told her answer.
      if (shows_aim || lets_pebble_begin ||
          std::ranges::find_first_of(other->choices_, answer) == other->choices_.end())
        return other;
      if (may_agree && is_new && (std::exchange(found_loses, false) || !found)) found = std::move(other);
    }
    if (found_loses) break;
  }
  return found;
}

void Example::begin() {
  const Link place{std::string(course_.game->id), "path"};
  Fields fields(place);
  task_ = Task::from_link({fields, seed_}, course_);
  inset_.motion.forget_all();
}

const Node* Example::target(int choice) const {
  const Node* handle = nullptr;
  for (const Node& node : inset_.nodes) {
    if (!node.is_control() || node.disabled) continue;
    const std::string move = lower_case(node.move);
    const std::string wanted = lower_case(choices_[choice]);
    if (move.empty() ? lower_case(node.id).ends_with(concat({"/", wanted})) : move == wanted) return &node;
    if (node.draggable && !handle) handle = &node;
  }
  return handle;
}

void Example::follow_beat(int beat) {
  const int taps = count_of(choices_);
  const int step = beat % (taps + kRestingBeats);
  if (step == 0) return begin();
  if (step > taps && action_ == word(Side::second)) task_->settle();
  if (step > taps) return;
  const Node* node = target(step - 1);
  if (node && !node->draggable) {
    inset_.input.activate(node->id, 0);
  } else if (task_->actions().empty()) {
    // A drag is shown by its result, which the hand follows.
    task_->take(action_);
  }
}

void Example::show_board(Ui& ui, Rect stage) {
  inset_.nodes.clear();
  inset_.faults.clear();
  inset_.motion.begin(ui.motion.now(), ui.motion.is_reduced());
  ui.swap(inset_);
  const Action action = task_->scene().show(ui, stage);
  ui.swap(inset_);
  inset_.input.end_pass();
  inset_.motion.end();
  task_->act(action);
}

void Example::show(Ui& ui, Rect seat, Colour ground) {
  const float side = seat.shorter();
  if (side < kLeastSide || choices_.empty()) return;
  const int taps = count_of(choices_);
  const int beats = kShowings * (taps + kRestingBeats);
  // Its pictures may still be on their way.
  const bool is_held = beat_ == 0 && ui.host.is_waiting();
  const float time = is_held ? 0 : ui.motion.appear("example", beats * kBeat, kSlow) * beats;
  if (std::exchange(beat_, static_cast<int>(time)) != static_cast<int>(time)) follow_beat(beat_);
  const int step = beat_ % (taps + kRestingBeats);
  if (const Node* node = target(std::min(step, taps - 1)); node && (step < taps || node->draggable))
    hand_ = node->rect.centre();

  // The first pass only finds out whether there is anything to point at.
  const bool has_target = hand_ != Point();
  if (ui.motion.is_new("example")) ui.again();
  const Painter::Fade fade(ui.paint, has_target ? 1 : 0);
  // It stands above Pebble, or where the seat is low, in its place.
  const bool is_above = seat.h > 1.8f * seat.w;
  const Rect card = is_above ? seat.cut_top(side) : Rect::around(seat.cut_bottom(side).centre(), side / 2);
  const Point tail[] = {card.at(0.42f, 0.99f), card.at(0.58f, 0.99f), card.at(0.5f, 1.1f)};
  if (is_above) ui.paint.polygon(tail, kPebbleColour);
  ui.paint.fill(card, kPebbleColour, kCardRadius);
  ui.paint.fill(card.inset(3), ground, kCardRadius - 3);
  const Rect inner = card.inset(kSmallGap);
  const float zoom = inner.w / kSceneSide;
  {
    const Painter::Clip clip(ui.paint, inner);
    const Painter::Zoom shrunk(ui.paint, zoom);
    show_board(ui, {inner.x / zoom, inner.y / zoom, kSceneSide, kSceneSide});
  }
  if (!has_target) return;
  ui.describe("example", Role::image, ui.say("task.example"), card);
  if (!is_above) {
    pebble_face(ui, card.at(0.98f, 0.1f), kPadding, kPebbleColour, {{-0.7f, 0.7f}});
  } else if (!task_->has_pebble()) {
    pebble_face(ui, card.at(0.5f, 1.32f), side / 5, kPebbleColour, {{0, -1}});
  }

  // Each beat ends in a press, after which the hand draws back.
  const float share = time - beat_;
  const float press = step < taps ? unit_clamp(4 * share - 3) : 0;
  const Point aim = hand_ * zoom;
  const Point tip = ui.motion.ease("example/hand", step <= taps ? aim : card.at(0.8f, 0.7f), kSlow);
  if (step < taps) ui.paint.ring(aim, kGap - 4 * press, kPebbleColour, 3);
  draw_hand(ui, tip, press, is_above ? seat.bottom() : card.bottom());
}

}  // namespace kavics
