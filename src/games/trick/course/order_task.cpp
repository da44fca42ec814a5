// Read an order: which number do these cards stand for? Three rows are asked, so that luck will not do.
#include "games/trick/course/card_task.h"
#include "games/trick/model/deals.h"
#include "games/trick/view/crib.h"
#include "games/trick/view/orders.h"
#include "games/trick/view/table.h"
#include "maths/permutation.h"

namespace kavics::trick {
namespace {

constexpr int kOrderRows = 3;
constexpr std::string_view kMixWords[] = {"one", "mixed"};
constexpr Key kOrdered = Key::number("cards", Key::Role::start, 3, 4, 3);
constexpr Key kMix = Key::choice("suits", Key::Role::start, kMixWords, 1);

class OrderTask final : public CardTask {
 public:
  explicit OrderTask(const Posing& posing)
      : CardTask(posing), count_(kOrdered.read(posing.fields)), is_mixed_(kMix.read<bool>(posing.fields)) {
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

  std::string question(const Ui& ui) const override { return say(ui, is_mixed_ ? "ask_mixed" : "ask"); }

  std::string feedback(const Ui& ui) const override {
    if (is_solved()) return answer(ui);
    if (said_ == 0) return row_ == 0 ? "" : say(ui, "next", {{"row", row_ + 1}, {"rows", kOrderRows}});
    const Cards other = said_row();
    const auto place = std::mismatch(other.begin(), other.end(), rows_[row_].begin()).first - other.begin();
    return say(
        ui, "wrong",
        {{"number", said_}, {"card", card_name(ui, other[place])}, {"place", static_cast<int>(place) + 1}});
  }

  std::string answer(const Ui& ui) const override {
    const int steps = steps_of(row_);
    return say(ui, "right", {{"order", order_name(ui, count_, steps)}, {"number", steps}});
  }

  std::vector<std::string> rules(const Ui& ui) const override {
    return {ui.say("trick.rules.1"), say(ui, "how")};
  }

 private:
  int steps_of(int row) const { return order_rank(rows_[row]) + 1; }

  Cards said_row() const {
    Cards cards = rows_[row_];
    arrange(cards, said_ - 1);
    return cards;
  }

  void save_question(Link& link) const override {
    kOrdered.write(link, count_);
    kMix.write(link, is_mixed_);
  }

  Result<Mark> act(std::string_view action) override {
    const int64_t steps = parse_count(action).value_or(0);
    if (steps < 1 || steps > factorial(count_))
      return Phrase("task.bad_number",
                    {{"move", excerpt(action)}, {"least", 1}, {"most", factorial(count_)}});
    said_ = steps == steps_of(row_) ? 0 : static_cast<int>(steps);
    if (said_ != 0) return Mark::wrong;
    if (row_ + 1 == kOrderRows) return Mark::right;
    ++row_;
    return Mark::step;
  }

  void show_row(Ui& ui, Rect rect, bool is_tagged) const {
    const Row row(rect, count_);
    for (int i = 0; i < count_; ++i) {
      const Card card = rows_[row_][i];
      lay_card(ui, concat({"trick/row-", row_, "/", i}), {card, row.place(i), true, false, rect.at(1, 0)});
      if (is_tagged) row.tag(ui, i, height_name(ui, count_, height_among(rows_[row_], card) + 1));
      ui.describe(place_id(i), Role::image, place_name(ui, i, card), row.place(i));
    }
  }

  void draw_said_row(Ui& ui, Rect rect) const {
    ui.paint.fill(rect, kBlack.faded(0.2f), kButtonRadius);
    const Row row(rect.inset(kSmallGap, 0).moved({0, 4}), count_);
    const Cards cards = said_row();
    for (int i = 0; i < count_; ++i) draw_face(ui, row.place(i), cards[i]);
    ui.paint.text({rect.centre().x, row.bottom() - kTagHeight / 2}, concat({"= ", said_}), kStrong, kGold);
  }

  std::string show_table(Ui& ui, Rect area, int hint) override {
    if (is_mixed_) show_suit_key(ui, area.cut_top(kLegendHeight), Method::suit);
    Rect top = cut_above_orders(area, count_);
    if (said_ != 0) draw_said_row(ui, top.cut_right(top.w * 0.42f, kSmallGap).inset(0, top.h * 0.08f));
    show_row(ui, top, hint > 0 || is_solved());
    const int lit = is_solved() ? steps_of(row_) : said_;
    const int chosen = show_orders(ui, area,
                                   {.cards = count_,
                                    .chosen = lit,
                                    .pickable = !is_solved(),
                                    .is_wrong = !is_solved(),
                                    .are_moves = true});
    return chosen == lit ? "" : concat({chosen});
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
