// Read an order: which number do these cards stand for? Three rows are asked, so that luck will not do.
#include "course/number_answer.h"
#include "games/trick/course/card_task.h"
#include "games/trick/course/props.h"
#include "games/trick/model/deals.h"
#include "games/trick/view/orders.h"
#include "maths/permutation.h"

namespace kavics::trick {
namespace {

constexpr int kOrderRows = 3;
constexpr Key kOrdered = Key::number("cards", Key::Role::start, 3, 4, 3);

struct OrderScene {
  Action show(Ui& ui, Rect area) const {
    const Stage stage = lay_felt(ui, area);
    const int count = count_of(cards);
    Rect head = area.cut_top(is_mixed ? std::clamp(area.h * 0.11f, 28.f, 60.f) : ui.on_paper ? 0 : 30, 4);
    if (is_mixed)
      show_suit_stairs(ui, head.cut_right(head.w * (ui.on_paper ? 1 : 0.45f)), said != 0 && !is_solved);
    Tally{head, kOrderRows}.draw(ui, number + is_solved);
    Rect top = cut_above_orders(area, count);
    if (said != 0 && !is_solved)
      draw_said(ui, top.cut_right(top.w * 0.42f, kSmallGap).inset(0, top.h * 0.08f));
    const int steps = order_rank(cards) + 1;
    // A mistake or a hint shows the cards' own bars under them.
    const Rect under = hint > 1 || (said != 0 && !ui.on_paper) ? top.cut_bottom(top.h * 0.22f, 2) : Rect();
    const Row row(top, count);
    if (!under.empty()) {
      const float left = row.place(0).x;
      const float y = hint > 1 || is_solved ? row.bottom() : row.place(0).bottom() + kSmallGap;
      draw_bars(ui, {left, std::min(y, under.y), row.place(count - 1).right() - left, under.h - kSmallGap},
                count, steps, kGold);
    }
    for (int i = 0; i < count; ++i) {
      lay_card(ui, concat({"trick/row-", number, "/", i}),
               {cards[i], row.place(i), true, hint == 1 && height_among(cards, cards[i]) == 0, top.at(1, 0)});
      if (hint > 1 || is_solved) row.tag(ui, i, height_name(ui, count, height_among(cards, cards[i]) + 1));
      ui.describe(place_id(i), Role::image, place_name(ui, i, cards[i]), row.place(i));
    }
    const int chosen = show_orders(ui, area,
                                   {.cards = count,
                                    .chosen = said,
                                    .pickable = !is_solved,
                                    .is_wrong = !is_solved,
                                    .are_moves = true,
                                    .hinted = hint == 3 ? steps : 0});
    return chosen == said ? "" : concat({chosen});
  }

  // The same cards in the order that was named.
  void draw_said(Ui& ui, Rect rect) const {
    const Row row(rect.inset(kSmallGap, 0).moved({0, 4}), count_of(cards));
    const float top = row.place(0).y - kSmallGap;
    ui.paint.fill({rect.x, top, rect.w, row.bottom() + 4 - top}, kRust, kButtonRadius);
    Cards other = cards;
    arrange(other, said - 1);
    for (int i = 0; i < count_of(other); ++i) draw_face(ui, row.place(i), other[i]);
    ui.paint.text({rect.centre().x, row.bottom() - kTagHeight / 2}, concat({"= ", said}), kStrong, kWhite);
  }

  Cards cards;
  // Which of the rows it is.
  int number;
  bool is_mixed;
  // The order that was named last, or 0.
  int said;
  bool is_solved;
  int hint;
};

class OrderTask final : public Task {
 public:
  explicit OrderTask(const Posing& posing)
      : Task(posing), count_(kOrdered.read(posing.fields)), is_mixed_(kMix.read<bool>(posing.fields)) {
    Random random(posing.seed);
    std::vector<int> orders = deal(random, kOrderRows, 1, factorial(count_));
    random.shuffle(orders);
    for (const int steps : orders) rows_.push_back(deal_order(random, count_, steps, is_mixed_));
  }

  Actions solution() const override {
    Actions all;
    for (int row = row_; row < kOrderRows; ++row) all.push_back(concat({steps_of(row)}));
    return all;
  }

  std::string question(const Catalogue& strings) const override {
    return say(strings, is_mixed_ ? "ask_mixed" : "ask");
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return answer(strings);
    if (said_ == 0) return row_ == 0 ? "" : say(strings, "next", {{"row", row_ + 1}, {"rows", kOrderRows}});
    if (is_in_first_part()) return say(strings, "other");
    Cards other = rows_[row_];
    arrange(other, said_ - 1);
    const auto place = std::mismatch(other.begin(), other.end(), rows_[row_].begin()).first - other.begin();
    return say(strings, "wrong",
               {{"number", said_},
                {"card", card_name(strings, other[place])},
                {"place", static_cast<int>(place) + 1}});
  }

  std::string answer(const Catalogue& strings) const override { return answer_on_paper(strings, row_); }

  std::vector<std::string> rules(const Catalogue& strings) const override {
    return {strings.say("trick.rules.1"), say(strings, "how")};
  }

 private:
  int count_hints() const override { return 3; }
  std::string hint(const Catalogue& strings, int step) const override {
    return step < 3 ? say(strings, concat({"hint.", step})) : answer(strings);
  }

  int steps_of(int row) const { return order_rank(rows_[row]) + 1; }

  std::string answer_on_paper(const Catalogue& strings, int round) const override {
    return say(strings, "right",
               {{"order", order_name(strings, count_, steps_of(round))}, {"number", steps_of(round)}});
  }

  Printing on_paper() const override { return {{310, count_ == 3 ? 220.f : 310.f}, 0, kOrderRows}; }

  Scene scene_on_paper(int round, bool is_key) override {
    return OrderScene{rows_[round], round, is_mixed_, is_key ? steps_of(round) : 0, is_key, 0};
  }

  void save_question(Link& link) const override {
    kOrdered.write(link, count_);
    kMix.write(link, is_mixed_);
  }

  Result<Mark> mark(std::string_view action) override {
    const Result<int> steps = read_number(action, 1, factorial(count_));
    if (!steps) return steps.problem();
    said_ = *steps == steps_of(row_) ? 0 : *steps;
    if (said_ != 0) return Mark::wrong;
    if (row_ + 1 == kOrderRows) return Mark::right;
    ++row_;
    return Mark::step;
  }

  Scene scene() const override {
    return OrderScene{rows_[row_], row_,       is_mixed_, is_solved() ? steps_of(row_) : said_,
                      is_solved(), hint_step()};
  }

  int count_;
  bool is_mixed_;
  std::vector<Cards> rows_;
  int row_ = 0;
  // The last answer if it was wrong, or 0.
  int said_ = 0;
};

}  // namespace

std::unique_ptr<Task> pose_order(const Posing& posing) { return std::make_unique<OrderTask>(posing); }

}  // namespace kavics::trick
