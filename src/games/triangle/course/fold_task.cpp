#include "games/triangle/course/bare_scenes.h"
#include "games/triangle/course/sheet_task.h"
#include "games/triangle/model/sheets.h"
#include "games/triangle/view/scene.h"

namespace kavics::triangle {
namespace {

constexpr Key kSort = Key::choice("sort", Key::Role::rule, kSortWords, static_cast<int>(Sort::plain));
constexpr Key kSheets = Key::number("sheets", Key::Role::rule, 1, 10, 3);
// What a bare stage shows unasked: 1 for the sides as sticks, 2 for the three folded sheets.
constexpr Key kAid = Key::number("aid", Key::Role::setting, 0, 2, 0).quiet();
// To see a right fold before the next sheet comes.
constexpr float kLookPause = 1900;

// Find the office's best fold on some sheets in a row, since one could be guessed. An action is a fold. After
// a wrong one the row begins again with the next sheet; a single sheet stays.
class FoldTask final : public SheetTask {
 public:
  explicit FoldTask(const Posing& posing)
      : SheetTask(posing),
        sort_(kSort.read<Sort>(posing.fields)),
        sheets_(kSheets.read(posing.fields)),
        is_bare_(kBare.read<bool>(posing.fields)),
        aid_(kAid.read(posing.fields)),
        first_(read_start(posing.fields, sheet_to_fold(sort_, posing.seed, 0))) {}

 private:
  Sides sheet(int index) const {
    return index == 0 || sheets_ == 1 ? first_ : sheet_to_fold(sort_, seed(), index);
  }
  bool is_wrong() const { return fold_ && streak_ == 0; }

  std::string question(const Catalogue& strings) const override {
    return say(strings, is_bare_ ? "ask.bare" : "ask", {{"count", sheets_}});
  }
  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return strings.say("triangle.fold_to", {{"side", action}});
  }
  Tone tone() const override { return Tone::second; }

  void save_question(Link& link) const override {
    kSides.write_text(link, write_sides(first_));
    kSort.write(link, sort_);
    kSheets.write(link, sheets_);
    kBare.write(link, is_bare_);
    kAid.write(link, aid_);
  }

  // Another seed alone would leave the first sheet as it is.
  std::string twin_keys() const override {
    int index = 0;
    while (best_fold(sheet_to_fold(sort_, seed(), index)) == best_fold(first_)) ++index;
    return concat({kSides.name, "=", write_sides(sheet_to_fold(sort_, seed(), index))});
  }

  Actions solution() const override {
    Actions folds;
    for (int i = 0; i < sheets_ - streak_; ++i)
      folds.emplace_back(kSideNames[best_fold(sheet(index_ + i + (fold_ ? 1 : 0)))]);
    return folds;
  }

  Result<Mark> mark(std::string_view action) override {
    Folding folding;
    if (const Problem problem = folding.play(action)) return *problem;
    try_again();
    folding.sides = sheet(index_);
    fold_ = folding.fold;
    streak_ = folding.standing() == Standing::could_be_less ? 0 : streak_ + 1;
    if (streak_ == 0) return Mark::wrong;
    linger(streak_ < sheets_ ? kLookPause : is_bare_ ? kFoldTime : 0);
    return streak_ < sheets_ ? Mark::step : Mark::right;
  }

  void go_on() override {
    Task::go_on();
    if (!is_solved()) try_again();
  }

  // The next sheet takes the place of one that has been folded.
  void try_again() override {
    if (std::exchange(fold_, std::nullopt)) ++index_;
  }

  std::string feedback(const Catalogue& strings) const override {
    if (!fold_) return {};
    if (is_bare_) return say(strings, is_wrong() ? "wrong.bare" : "right.bare");
    const Sides sides = sheet(index_);
    if (!is_wrong()) return say_of_fold(strings, "triangle.fold_least", sides, *fold_);
    return concat({say_of_fold(strings, "triangle.fold_leaves", sides, *fold_), " ",
                   say_of_fold(strings, "triangle.could_be_less", sides, best_fold(sides))});
  }

  std::string answer(const Catalogue& strings) const override { return answer_on_paper(strings, index_); }
  std::string answer_on_paper(const Catalogue& strings, int round) const override {
    return say_of_fold(strings, "triangle.task.fold.answer", sheet(round), best_fold(sheet(round)));
  }

  int count_hints() const override { return is_bare_ && aid_ == 0 ? 3 : 2; }
  // A bare hint shows 1, the sticks, then 2, the folded sheets, then 3, the answer. It skips what is on show.
  int bare_step(int step) const { return aid_ > 0 && step >= aid_ ? step + 1 : step; }

  std::string hint(const Catalogue& strings, int step) const override {
    if (!is_bare_) return SheetTask::hint(strings, step);
    return say(strings, concat({"hint.bare.", bare_step(step)}),
               {{"side", kSideNames[best_fold(sheet(index_))]}});
  }

  Offers offers(const Catalogue& strings) const override {
    if (!is_wrong() || is_bare_) return {};
    return {{"task/again", strings.say(sheets_ > 1 ? "triangle.next" : "task.again"), Offer::Weight::next}};
  }

  Scene scene() const override {
    const int shown = bare_step(hint_step());
    if (is_bare_)
      return BareFoldScene{
          sheet(index_), fold_,  aid_ == 1 || shown >= 1, aid_ == 2 || shown >= 2, shown >= 3,
          streak_,       sheets_};
    return SheetScene{.sides = sheet(index_),
                      .doing = fold_ ? SheetScene::Doing::folded : SheetScene::Doing::choosing,
                      .fold = fold_.value_or(0),
                      .compares = is_wrong(),
                      .streak = streak_,
                      .sheets = sheets_,
                      .hint = hint_step()};
  }

  Printing on_paper() const override { return {{320, 250}, 0, sheets_}; }

  Scene scene_on_paper(int round, bool is_key) override {
    return SheetScene{sheet(round), is_key ? SheetScene::Doing::folded : SheetScene::Doing::choosing,
                      best_fold(sheet(round))};
  }

  Sort sort_;
  int sheets_;
  bool is_bare_;
  int aid_;
  Sides first_;
  int index_ = 0;
  int streak_ = 0;
  // Of the sheet on the desk.
  std::optional<int> fold_;
};

}  // namespace

std::unique_ptr<Task> pose_fold(const Posing& posing) { return std::make_unique<FoldTask>(posing); }

}  // namespace kavics::triangle
