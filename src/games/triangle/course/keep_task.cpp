#include <numeric>

#include "games/triangle/course/bare_scenes.h"
#include "games/triangle/course/sheet_task.h"
#include "games/triangle/model/sheets.h"
#include "games/triangle/view/best.h"
#include "games/triangle/view/play.h"
#include "games/triangle/view/scene.h"

namespace kavics::triangle {
namespace {

constexpr Key kShare = Key::text("share", Key::Role::rule, "0.6");
constexpr int kWhole = 1000;
constexpr int kSpare = 8;
constexpr Length kThousandth = kUnit / kWhole;

int read_goal(Fields& fields) {
  const std::string text = kShare.read_text(fields);
  const Result<Length> share = read_length(text, "");
  if (share && *share % kThousandth == 0 && *share > kUnit / 2 && *share <= kHighestGoal * kThousandth)
    return static_cast<int>(*share / kThousandth);
  fields.refuse(Phrase("triangle.task.bad_share", {{"value", excerpt(text)}}));
  return kHighestGoal;
}

// Design a sheet that keeps a given share against the best fold. The action is its sides.
class KeepTask final : public SheetTask {
 public:
  explicit KeepTask(const Posing& posing)
      : SheetTask(posing),
        thousandths_(read_goal(posing.fields)),
        is_bare_(kBare.read<bool>(posing.fields)),
        start_(read_start(posing.fields, whole_sides(5, 5, 6))) {
    if (keeps(start_, thousandths_))
      posing.fields.refuse(Phrase("triangle.task.kept_already", {{"value", write_sides(start_)}}));
  }

 private:
  double goal() const { return thousandths_ / 1000.0; }
  Actions solution() const override { return {write_move(example())}; }
  Tone tone() const override { return Tone::first; }
  bool has_pebble() const override { return !is_bare_; }
  int count_hints() const override { return 3; }
  Log log(const Catalogue& strings) const override { return TriangleRound::log_of(strings, tries_, goal()); }

  void save_question(Link& link) const override {
    kShare.write_text(link, write_length(thousandths_ * kThousandth));
    kSides.write_text(link, write_sides(start_));
    kBare.write(link, is_bare_);
  }

  Sides example() const {
    // A finger cannot hit a sheet exactly, so this one has a little to spare.
    if (const int more = thousandths_ + kSpare; is_bare_ && more < kHighestGoal) {
      const Length less = kWhole - more;
      return {less * less * kUnit / 10000, less * more * kUnit / 10000, Length{more} * more * kUnit / 10000};
    }
    return whole_example();
  }

  Sides whole_example() const {
    int step = 1;
    while (!keeps(fibonacci_sheet(step), thousandths_)) ++step;
    return fibonacci_sheet(step);
  }

  std::string question(const Catalogue& strings) const override {
    return say(strings, is_bare_ ? "ask.bare" : "ask", {{"goal", goal_text(strings, goal())}});
  }

  std::string feedback(const Catalogue& strings) const override {
    if (!is_folded_ || is_lingering()) return {};
    if (is_bare_) return strings.say(is_solved() ? "triangle.task.pull.right" : "triangle.task.pull.wrong");
    return say_of_fold(strings, is_solved() ? "triangle.task.keep.right" : "triangle.office_folds", sides_,
                       best_fold(sides_), goal());
  }

  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer",
               {{"sides", sides_text(strings, whole_example())},
                {"share", share_text(strings, least_kept(whole_example()))}});
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    const Result<Sides> sides = read_sides(action);
    return sides ? sides_text(strings, *sides) : std::string(action);
  }

  void try_again() override { is_folded_ = false; }

  std::string hint(const Catalogue& strings, int step) const override {
    if (is_bare_)
      return step == 1 ? strings.say("triangle.task.bare.unlike")
                       : say(strings, step == 2 ? "arrow" : "star");
    if (step == 1) return strings.say("triangle.hint.designer.2");
    if (step == count_hints()) return answer(strings);
    const int common = std::gcd(thousandths_, kWhole);
    return say(strings, "hint",
               {{"ratio", concat({thousandths_ / common, "/", (kWhole - thousandths_) / common})}});
  }

  // The sheet that was shown reaches every lower goal too.
  std::string twin_keys() const override {
    int higher = thousandths_;
    while (higher < kHighestGoal && keeps(example(), higher)) ++higher;
    return concat({kShare.name, "=", write_length(higher * kThousandth)});
  }

  std::optional<Award> best_in(const Storage& stored) const override {
    return new_best(stored, tries_.back().sides);
  }

  Result<Mark> mark(std::string_view action) override {
    if (action.find('.') != action.npos) return Phrase("triangle.task.dotted", {{"move", excerpt(action)}});
    const Result<Sides> sides = read_sides(action);
    if (!sides) return sides.problem();
    sides_ = *sides;
    tries_.push_back({sides_, true, best_fold(sides_)});
    is_folded_ = true;
    if (is_bare_ && keeps(sides_, thousandths_)) linger(kFoldTime);
    return keeps(sides_, thousandths_) ? Mark::right : Mark::wrong;
  }

  std::string draft() const override {
    return sides_ == (tries_.empty() ? start_ : tries_.back().sides) ? "" : write_sides(sides_);
  }

  bool restore_draft(std::string_view text) override {
    const Result<Sides> sides = read_sides(text);
    if (sides) sides_ = *sides;
    is_folded_ = false;
    return static_cast<bool>(sides);
  }

  Offers offers(const Catalogue& strings) const override {
    return is_folded_ && !is_bare_
               ? Offers{{"triangle/go", strings.say("triangle.again"), Offer::Weight::next}}
               : Offers();
  }

  SheetScene measured_scene() const {
    return {.sides = sides_,
            .doing = is_folded_ ? SheetScene::Doing::folded : SheetScene::Doing::designing,
            .fold = best_fold(sides_),
            .goal = goal(),
            .hint = hint_step(),
            .example = example()};
  }

  Scene scene() const override {
    if (is_bare_) return BareKeepScene{sides_, goal(), is_folded_, is_solved(), hint_step(), example()};
    return measured_scene();
  }

  // On paper no corner can be pulled, so the sides are written.
  Scene scene_on_paper(int /*round*/, bool is_key) override {
    if (is_key) take(write_move(whole_example()));
    return measured_scene();
  }

  Printing on_paper() const override { return {{400, 330}, 2}; }

  int thousandths_;
  bool is_bare_;
  Sides start_;
  Sides sides_ = start_;
  std::vector<Folding> tries_;
  bool is_folded_ = false;
};

}  // namespace

std::unique_ptr<Task> pose_keep(const Posing& posing) { return std::make_unique<KeepTask>(posing); }

}  // namespace kavics::triangle
