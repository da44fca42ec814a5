#include "games/triangle/course/side_tasks.h"

#include <algorithm>

#include "games/triangle/model/sheets.h"
#include "games/triangle/view/ratios.h"
#include "ui/widgets/slider.h"

namespace kavics::triangle {
namespace {

constexpr int kLongestWhole = 200;
constexpr Key kShortest = Key::number("a", Key::Role::start, 5, 100, 10);
constexpr std::string_view kMissing = "x";

}  // namespace

void SideTask::set_range(const Range& range) {
  range_ = range;
  length_ = last_ = range.right - range.least > range.most - range.right ? range.least : range.most;
}

std::optional<int> SideTask::read(std::string_view text) const {
  const int64_t length = parse_count(text).value_or(0);
  if (length < range_.least || length > range_.most) return std::nullopt;
  return static_cast<int>(length);
}

Result<Task::Mark> SideTask::act(std::string_view action) {
  const std::optional<int> length = read(action);
  if (!length)
    return Phrase("task.bad_number",
                  {{"move", excerpt(action)}, {"least", range_.least}, {"most", range_.most}});
  length_ = last_ = *length;
  return length_ == range_.right ? Mark::right : Mark::wrong;
}

bool SideTask::restore_draft(std::string_view text) {
  length_ = read(text).value_or(length_);
  return read(text).has_value();
}

std::vector<Button> SideTask::buttons(const Ui& ui) const {
  if (is_solved()) return {};
  return {check_button(ui)};
}

std::string SideTask::show(Ui& ui, Rect stage, int /*hint*/) {
  card(ui, stage, ui.theme.card);
  const Ui::Group group(ui, {"stage", Role::group, say(ui, "title"), stage});
  Rect area = inside_stage(stage);
  const Rect control = is_solved() ? Rect() : cut_slider(area);
  draw(ui, area, length_);
  if (is_solved()) return {};
  length_ = slider(ui, control,
                   {"triangle/length", ui.say("triangle.side", {{"side", kSideNames[range_.side]}}),
                    name_of(ui, concat({length_})), length_, range_.least, range_.most});
  return {};
}

BalanceTask::BalanceTask(const Posing& posing) : SideTask(posing) {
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

void BalanceTask::save_question(Link& link) const {
  const auto part = [this](int side) {
    return given_[side] == 0 ? std::string(kMissing) : concat({given_[side]});
  };
  kSides.write_text(link, concat({part(0), "-", part(1), "-", part(2)}));
}

Sides BalanceTask::with(int length) const {
  Sides sides = whole_sides(given_[0], given_[1], given_[2]);
  sides[range().side] = length * kUnit;
  return sides;
}

std::string BalanceTask::question(const Ui& ui) const {
  const int side = range().side;
  return say(ui, "ask",
             {{"side", kSideNames[side]},
              {"one", side_text(ui, with(0), side == 0 ? 1 : 0)},
              {"other", side_text(ui, with(0), side == 2 ? 1 : 2)}});
}

std::string BalanceTask::words_for(const Ui& ui, int length) const {
  const Sides sides = with(length);
  const int worse = kept(sides, 0) < kept(sides, 2) ? 0 : 2;
  return say(ui, length == range().right ? "right" : "wrong",
             {{"length", side_text(ui, sides, range().side)},
              {"a", sides[0] / kUnit},
              {"b", sides[1] / kUnit},
              {"c", sides[2] / kUnit},
              {"less", share_text(ui, sides, worse)},
              {"more", share_text(ui, sides, 2 - worse)}});
}

void BalanceTask::draw(Ui& ui, Rect area, int length) const {
  show_two_folds(ui, area, with(length), is_checked());
}

StretchTask::StretchTask(const Posing& posing) : SideTask(posing), a_(kShortest.read(posing.fields)) {
  int last = a_;
  while (closes(a_, last + 1)) ++last;
  set_range({1, a_, 2 * a_, last});
}

void StretchTask::save_question(Link& link) const { kShortest.write(link, a_); }

// Cut off after two places, which still tells it from a + b: the two differ by 1/a at least.
std::string StretchTask::longest_text(const Ui& ui, int b) const {
  const int hundredths = 100 * b * b / a_;
  if (hundredths * a_ == 100 * b * b) return length_text(ui, hundredths * (kUnit / 100));
  return concat({ui.catalogue.decimal(hundredths / 100.0, 2), "…"});
}

std::string StretchTask::words_for(const Ui& ui, int length) const {
  const int right = range().right;
  return say(ui,
             length > right   ? "open"
             : length < right ? "slack"
                              : "right",
             {{"a", a_},
              {"b", length},
              {"next", length + 1},
              {"sum", a_ + length},
              {"c", longest_text(ui, length)},
              {"share", share_text(ui, static_cast<double>(length) / (a_ + length))}});
}

void StretchTask::draw(Ui& ui, Rect area, int length) const {
  const std::array<std::string, 3> names{concat({"a = ", a_}), concat({"b = ", length}),
                                         "c = " + longest_text(ui, length)};
  draw_hinge(ui, area, ui.motion.ease("triangle/r", static_cast<float>(length) / a_, kQuick), names);
  ui.describe("triangle/hinge", Role::status, join({names.begin(), names.end()}, "; "), area);
}

}  // namespace kavics::triangle
