#include <bit>

#include "games/coins/course/attempt.h"
#include "games/coins/course/blind_task.h"
#include "games/coins/course/course.h"
#include "games/coins/course/flip_scene.h"

namespace kavics::coins {
namespace {

using Sight = Chase::Sight;
using Ending = FlipScene::Ending;

constexpr int kMostCoinsToFlip = 6;
constexpr int kMostCovered = 2;
constexpr int kMostSlots = 10;
constexpr Key kSlots = Key::number("most", Key::Role::rule, 1, kMostSlots, 7);
constexpr Key kCover = Key::text("cover", Key::Role::rule);
constexpr Key kTurns = Key::flag("turns", Key::Role::rule);
constexpr Key kFound = Key::number("found", Key::Role::setting, 0, 3, 0).quiet();
constexpr Key kFade = Key::flag("fade", Key::Role::setting);
constexpr Key kCards = Key::number("track", Key::Role::setting, 0, 1, 1).quiet();
constexpr int kShowingHint = 3;

// For a twin: the blind games that take from 2 to 7 flips.
constexpr std::string_view kBlindStarts[] = {"0011",      "0011-0101", "0001",
                                             "0001-0101", "0001-0011", "0001-0011-0101"};

Sight sight_of(Fields& fields) {
  const bool turns = kTurns.read<bool>(fields);
  return !kLaid.is_in(fields) ? Sight::blind : turns ? Sight::turning : Sight::still;
}

// Make the coins alike within some flips, each of which is played at once. An action is a flip, or `again`.
class FlipTask final : public BlindTask {
 public:
  explicit FlipTask(const Posing& posing)
      : BlindTask(posing, kMostCoinsToFlip, false),
        chase_(knowledge_, sight_of(posing.fields)),
        slots_(kSlots.read(posing.fields)),
        found_(kFound.read(posing.fields)),
        fades_(kFade.read<bool>(posing.fields)),
        has_cards_(kCards.read<bool>(posing.fields)) {
    Fields& fields = posing.fields;
    if (table().goal != Goal::same) fields.refuse(Phrase("coins.task.flip.bad_goal"));
    if (turns() && table().n != 2 && table().n != 4)
      fields.refuse(Phrase("coins.task.no_plan", {{"n", table().n}}));
    read_start(fields);
    if (fields.problem()) return;
    const int count = count_of(chase_.best_flips(attempt_.start));
    if (count > slots_) fields.refuse(Phrase("coins.task.too_few", {{"count", count}, {"most", slots_}}));
  }
  // Its scene draws Pebble at the table.
  bool has_pebble() const override { return !turns(); }

 private:
  bool is_blind() const { return chase_.sight() == Sight::blind; }
  bool turns() const { return chase_.sight() != Sight::still; }
  const Chase::Possible& possible() const { return attempt_.possible(); }
  int flips_left() const { return slots_ - count_of(attempt_.beats); }
  Ending ending() const {
    return possible().empty() ? Ending::won : flips_left() == 0 ? Ending::lost : Ending::none;
  }
  Plan best() const { return chase_.best_flips(slip_ > 0 ? attempt_.start : possible()); }

  void read_start(Fields& fields) {
    const std::string laid = kLaid.read_text(fields);
    const std::string covered = kCover.read_text(fields);
    laid_ = table().read(laid).value_or(0);
    cover_ = covered.empty() ? 0 : table().read(covered).value_or(table().all());
    if (!is_blind() && table().is_won(laid_))
      fields.refuse(Phrase("coins.bad_start", {{"value", excerpt(laid)}, {"n", table().n}}));
    if (cover_ == table().all() || std::popcount<unsigned>(cover_) > (turns() ? 0 : kMostCovered))
      fields.refuse(Phrase("coins.task.flip.bad_cover",
                           {{"value", excerpt(covered)}, {"n", table().n}, {"limit", kMostCovered}}));
    attempt_.start = is_blind() ? patterns_in(at_start()) : chase_.under(laid_, cover_);
  }

  void save_question(Link& link) const override {
    if (is_blind()) {
      BlindTask::save_question(link);
    } else {
      save_table(table(), link);
      kLaid.write_text(link, table().write(laid_));
      if (cover_ != 0) kCover.write_text(link, table().write(cover_));
      kTurns.write(link, turns());
    }
    kSlots.write(link, slots_);
    kFound.write(link, found_);
    kFade.write(link, fades_);
    kCards.write(link, has_cards_);
  }

  // The same flips win from every turn of a pattern, so a twin is one step harder where there is such a step.
  std::string twin_keys() const override {
    const int flips = count_of(chase_.best_flips(attempt_.start));
    if (!turns())
      return concat({"start=", table().write(laid_ ^ 1), "|", table().write(table().turned(laid_, 1)), "|",
                     table().write(laid_ ^ table().corner(0))});
    if (!is_blind()) return flips == 2 ? "n=4&start=0001&most=3" : "n=4&start=0011&most=2";
    const int other = flips == 7 ? 6 : flips + 1;
    return concat({"n=4&maybe=", kBlindStarts[other - 2], "&most=", other});
  }

  Actions solution() const override {
    Actions all;
    if (slip_ > 0) all.emplace_back(kAgain);
    for (const Coins flip : best()) all.push_back(table().write(flip));
    return all;
  }

  Result<Mark> mark(std::string_view action) override {
    if (action == kAgain) {
      if (attempt_.beats.empty()) return unknown(action);
      const bool gives_up = ending() == Ending::none;
      attempt_.beats.clear();
      slip_ = ticked_ = 0;
      return gives_up ? Mark::wrong : Mark::step;
    }
    if (ending() == Ending::lost) return Phrase("coins.task.flip.over", {{"move", excerpt(action)}});
    const Result<Coins> flip = table().read_flip(action);
    if (!flip) return flip.problem();
    attempt_.beats.push_back(chase_.play(possible(), *flip));
    ticked_ = 0;
    if (slip_ == 0 && count_of(best()) > flips_left()) {
      slip_ = count_of(attempt_.beats);
      if (!first_mistake_) first_mistake_ = count_of(actions());
    }
    if (ending() == Ending::none) return Mark::step;
    linger(kBeatTime);
    return ending() == Ending::won ? Mark::right : Mark::wrong;
  }

  // The corners, and then the gold button.
  Actions choices_in(std::string_view action) const override {
    Actions all;
    for (const int i : table().corners_in(table().read(action).value_or(0))) all.push_back(concat({i}));
    all.emplace_back(action);
    return all;
  }

  std::optional<int> first_mistake() const override { return first_mistake_; }
  std::string draft() const override { return ticked_ == 0 ? "" : table().write(ticked_); }

  bool restore_draft(std::string_view text) override {
    const std::optional<Coins> ticked = ending() == Ending::none ? table().read(text) : std::nullopt;
    ticked_ = ticked.value_or(0);
    return ticked.has_value();
  }

  std::string question(const Catalogue& strings) const override {
    return say(strings, is_blind()    ? "ask.blind"
                        : turns()     ? "ask.turning"
                        : cover_ != 0 ? "ask.covered"
                                      : "ask");
  }

  std::string feedback(const Catalogue& strings) const override {
    if (attempt_.beats.empty() || is_lingering()) return {};
    if (ending() == Ending::none) return say(strings, "left", {{"count", flips_left()}});
    return say(strings, ending() == Ending::lost ? "lost" : is_blind() ? "won.blind" : "won");
  }

  std::string news(const Catalogue& strings) const override {
    const int steps = attempt_.beats.empty() ? 0 : attempt_.beats.back().turn;
    return steps == 0 ? "" : strings.say("coins.replay.turn", {{"count", steps}});
  }

  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer", {{"flips", number_flips(chase_.best_flips(attempt_.start))}});
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return action == kAgain ? strings.say("task.again") : number_flips({table().read(action).value_or(0)});
  }

  // Once a try cannot be won, the only hint is to begin another.
  int count_hints() const override { return slip_ > 0 ? 1 : kShowingHint; }
  bool reveals(int step) const override { return slip_ == 0 && step == kShowingHint; }
  bool keeps_hint() const override { return slip_ == 0 && hint_step() == kShowingHint; }

  std::string hint(const Catalogue& strings, int step) const override {
    if (slip_ > 0) return say(strings, "hint.slip", {{"number", slip_}});
    const Coins flip = best().front();
    return say(strings,
               step == 1   ? "hint.look"
               : step == 2 ? "hint.idea"
                           : "hint.show",
               {{"corners", corner_names(strings, table(), flip)}});
  }

  bool offers_again() const {
    return slip_ > 0 && !is_lingering() && (ending() == Ending::lost || hint_step() > 0);
  }

  Ladder ladder() const {
    Ladder all{
        .has_steps = turns(), .found = found_, .found_fades = fades_ && tries() == 0, .is_won = is_solved()};
    if (has_cards_ || hint_step() > 0 || ending() == Ending::lost)
      all.cards = turns() ? attempt_.patterns(knowledge_, is_blind()) : attempt_.ways(table());
    // Once the try is given up, it is the flip to blame that is shown.
    const int shown = offers_again() ? slip_ : count_of(attempt_.beats);
    if (turns() && shown > 0) all.setback = attempt_.setback(knowledge_, is_blind(), shown, shown == slip_);
    if (is_solved()) {
      all.found = count_of(all.cards);
      all.found_fades = false;
    }
    if (hint_step() == 0 || slip_ > 0) return all;
    for (int i = 0; i < count_of(all.cards); ++i) {
      if (all.cards[i].is_possible && (turns() || all.target < 0)) all.target = i;
    }
    all.rings_target = hint_step() > 1;
    return all;
  }

  // After a win, the face that the last flip has left.
  Coins shown_coins() const {
    if (ending() != Ending::won) return possible()[0];
    const Chase::Beat& last = attempt_.beats.back();
    return is_blind() ? 0 : table().turned(attempt_.before_last()[0], last.turn) ^ last.flip;
  }

  FlipScene flip_scene() const {
    FlipScene scene{.table = table(),
                    .sight = chase_.sight(),
                    .cover = is_blind() ? table().all() : cover_,
                    .coins = shown_coins(),
                    .turn = attempt_.beats.empty() ? 0 : attempt_.beats.back().turn,
                    .ending = ending(),
                    .beat = count_of(actions()),
                    .ladder = ladder(),
                    .slots = slots_,
                    .ticked = ticked_};
    for (const Chase::Beat& beat : attempt_.beats) scene.flips.push_back(beat.flip);
    scene.offers_again = offers_again();
    if (scene.offers_again) scene.slip = slip_;
    if (scene.offers_again && turns()) scene.due = attempt_.due(knowledge_, slip_, found_);
    if (hint_step() == kShowingHint) scene.advice = best();
    return scene;
  }

  Scene scene() const override { return flip_scene(); }
  void drop_aids() override { found_ = 0; }
  Printing on_paper() const override { return {{360, 300}, 0}; }

  Scene scene_on_paper(int /*round*/, bool is_key) override {
    FlipScene scene = flip_scene();
    if (is_key) scene.advice = best();
    return scene;
  }

  Chase chase_;
  int slots_;
  int found_;
  bool fades_;
  bool has_cards_;
  Coins laid_ = 0;
  Coins cover_ = 0;
  Attempt attempt_;
  // Its flip after which too few were left, from 1.
  int slip_ = 0;
  std::optional<int> first_mistake_;
  Coins ticked_ = 0;
};

}  // namespace

std::unique_ptr<Task> pose_flip(const Posing& posing) { return std::make_unique<FlipTask>(posing); }

}  // namespace kavics::coins
