#include "course/number_answer.h"
#include "games/triangle/course/sheet_task.h"
#include "games/triangle/model/sheets.h"
#include "games/triangle/view/hints.h"
#include "games/triangle/view/ratios.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/slider.h"

namespace kavics::triangle {
namespace {

constexpr int kLongestWhole = 200;
constexpr Key kShortest = Key::number("a", Key::Role::start, 5, 100, 10);
constexpr std::string_view kMissing = "x";

struct Range {
  int side = 0;
  int least = 0;
  int most = 0;
  int right = 0;
};

// Cut off after two places, which still tells it from a + b: the two differ by 1/a at least.
std::string longest_text(const Catalogue& strings, int a, int b) {
  const int hundredths = 100 * b * b / a;
  if (hundredths * a == 100 * b * b) return length_text(strings, hundredths * (kUnit / 100));
  return concat({strings.decimal(hundredths / 100.0, 2), "…"});
}

// A sheet, or three sticks, over a slider for one side. Moving that is an edit that gives the length.
struct SideScene {
  Action show(Ui& ui, Rect area) const {
    const std::string name = ui.say("triangle.side", {{"side", kSideNames[range.side]}});
    const Stage stage(ui, area, name);
    const Rect control = is_solved || ui.on_paper ? Rect() : cut_slider(area);
    if (sheet) {
      show_two_folds(ui, area, *sheet, has_shares);
    } else {
      const int a = range.least;
      const std::array<std::string, 3> names{concat({"a = ", a}), concat({"b = ", length}),
                                             "c = " + longest_text(ui, a, length)};
      draw_hinge(ui, area, ui.motion.ease("triangle/r", static_cast<float>(length) / a, kQuick), names);
      ui.describe("triangle/hinge", Role::status, join({names.begin(), names.end()}, "; "), area);
    }
    if (is_solved) return {};
    if (hint > 0) draw_hint(ui, area);
    const int slid = slider(ui, control,
                            {"triangle/length", name, concat({kSideNames[range.side], " = ", length}), length,
                             range.least, range.most});
    return slid == length ? Action() : Action::edit(concat({slid}));
  }

  // The sides as sticks, and then the answer.
  void draw_hint(Ui& ui, Rect area) const {
    const auto side = [this](int index) { return static_cast<float>((*sheet)[index]); };
    const auto a = static_cast<float>(range.least);
    const auto b = static_cast<float>(length);
    draw_sticks(ui, area, sheet ? std::array{side(0), side(1), side(2)} : std::array{a, b, b * b / a},
                !sheet);
    if (hint > 1) bubble(ui, area.at(1, 0), concat({kSideNames[range.side], " = ", range.right}), area);
  }

  Range range;
  int length;
  bool is_solved;
  int hint;
  std::optional<Sides> sheet;
  bool has_shares = false;
};

// A task whose answer is the whole length of one side, set with a slider. The action is that length.
class SideTask : public SheetTask {
 protected:
  explicit SideTask(const Posing& posing) : SheetTask(posing) {}

  // The slider starts at the end that is further from the answer.
  void set_range(const Range& range) {
    range_ = range;
    length_ = last_ = range.right - range.least > range.most - range.right ? range.least : range.most;
  }
  const Range& range() const { return range_; }
  int length() const { return length_; }
  // The slider stands on the answer that was checked last.
  bool is_checked() const { return !actions().empty() && length_ == last_; }
  // What this length shows, right or wrong.
  virtual std::string words_for(const Catalogue& strings, int length) const = 0;

 private:
  Actions solution() const final { return {concat({range_.right})}; }
  std::string feedback(const Catalogue& strings) const final {
    return is_checked() ? words_for(strings, length_) : "";
  }
  std::string answer(const Catalogue& strings) const final { return words_for(strings, range_.right); }
  std::string name_of(const Catalogue& /*strings*/, std::string_view action) const final {
    return concat({kSideNames[range_.side], " = ", action});
  }
  Printing on_paper() const final { return {{400, 270}, 2}; }
  Tone tone() const final { return Tone::first; }
  Offers offers(const Catalogue& strings) const final { return {check_offer(strings, concat({length_}))}; }
  std::string draft() const final { return length_ == last_ ? "" : concat({length_}); }

  Result<Mark> mark(std::string_view action) final {
    const Result<int> given = read_number(action, range_.least, range_.most);
    if (!given) return given.problem();
    length_ = last_ = *given;
    return length_ == range_.right ? Mark::right : Mark::wrong;
  }

  bool restore_draft(std::string_view text) final {
    const Result<int> given = read_number(text, range_.least, range_.most);
    if (given) length_ = *given;
    return static_cast<bool>(given);
  }

  Range range_;
  int length_ = 0;
  // Where the slider started, or what was checked last.
  int last_ = 0;
};

// Given two of the sides a < b < c, find the third at which the two folds beside b leave the same.
class BalanceTask final : public SideTask {
 public:
  explicit BalanceTask(const Posing& posing) : SideTask(posing) {
    const std::string text = kSides.read_text(posing.fields);
    const std::vector<std::string_view> parts = split(text, '-');
    const bool is_read = parts.size() == 3 && std::ranges::count(parts, kMissing) == 1;
    Range found;
    for (int side = 0; is_read && side < 3; ++side) {
      const int64_t length = parse_count(parts[side]).value_or(0);
      given_[side] = length <= kLongestWhole ? static_cast<int>(length) : 0;
      if (parts[side] == kMissing) found.side = side;
    }
    // The slider has every length that keeps the sides in order and makes a triangle.
    for (int length = 1; is_read && length < 2 * kLongestWhole; ++length) {
      std::array<int, 3> all = given_;
      all[found.side] = length;
      const auto [a, b, c] = all;
      if (a >= b || b >= c || a + b <= c) continue;
      if (found.least == 0) found.least = length;
      found.most = length;
      if (b * b == a * c) found.right = length;
    }
    if (found.right == 0)
      posing.fields.refuse(
          Phrase("triangle.task.bad_balance", {{"value", excerpt(text)}, {"limit", kLongestWhole}}));
    set_range(found);
  }

 private:
  void save_question(Link& link) const override {
    const auto part = [](int length) { return length == 0 ? std::string(kMissing) : concat({length}); };
    kSides.write_text(link, join_each(given_, "-", part));
  }

  Sides with(int length) const {
    Sides sides = whole_sides(given_[0], given_[1], given_[2]);
    sides[range().side] = length * kUnit;
    return sides;
  }

  std::string question(const Catalogue& strings) const override {
    const int side = range().side;
    return say(strings, "ask",
               {{"side", kSideNames[side]},
                {"one", side_text(strings, with(0), side == 0 ? 1 : 0)},
                {"other", side_text(strings, with(0), side == 2 ? 1 : 2)}});
  }

  std::string words_for(const Catalogue& strings, int length) const override {
    const Sides sides = with(length);
    const int worse = kept(sides, 0) < kept(sides, 2) ? 0 : 2;
    return say(strings, length == range().right ? "right" : "wrong",
               {{"length", side_text(strings, sides, range().side)},
                {"a", sides[0] / kUnit},
                {"b", sides[1] / kUnit},
                {"c", sides[2] / kUnit},
                {"less", share_text(strings, sides, worse)},
                {"more", share_text(strings, sides, 2 - worse)}});
  }

  Scene scene() const override {
    return SideScene{range(), length(), is_solved(), hint_step(), with(length()), is_checked()};
  }

  // The missing one is 0.
  std::array<int, 3> given_{};
};

// Given a, find the largest whole b for which a, b and b²/a still make a triangle.
class StretchTask final : public SideTask {
 public:
  explicit StretchTask(const Posing& posing) : SideTask(posing), a_(kShortest.read(posing.fields)) {
    int last = a_;
    while (closes(a_, last + 1)) ++last;
    set_range({1, a_, 2 * a_, last});
  }

 private:
  std::string question(const Catalogue& strings) const override { return say(strings, "ask"); }
  void save_question(Link& link) const override { kShortest.write(link, a_); }
  Scene scene() const override { return SideScene{range(), length(), is_solved(), hint_step()}; }

  std::string words_for(const Catalogue& strings, int length) const override {
    const int right = range().right;
    return say(strings,
               length > right   ? "open"
               : length < right ? "slack"
                                : "right",
               {{"a", a_},
                {"b", length},
                {"next", length + 1},
                {"sum", a_ + length},
                {"c", longest_text(strings, a_, length)},
                {"share", share_text(strings, static_cast<double>(length) / (a_ + length))}});
  }

  int a_;
};

}  // namespace

std::unique_ptr<Task> pose_balance(const Posing& posing) { return std::make_unique<BalanceTask>(posing); }
std::unique_ptr<Task> pose_stretch(const Posing& posing) { return std::make_unique<StretchTask>(posing); }

}  // namespace kavics::triangle
