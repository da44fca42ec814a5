// The figures about the limit of 124 cards.
#include <numeric>

#include "games/trick/model/big_deck.h"
#include "games/trick/view/figures.h"
#include "games/trick/view/table.h"
#include "ui/widgets/label.h"
#include "ui/widgets/slider.h"

namespace kavics::trick {
namespace {

constexpr int kColumns = 24;
// The least that holds three digits.
constexpr Point kLeastCell{27, 16};

// Some of the columns, under their numbers and beside those of the rows.
void draw_band(Ui& ui, Rect rect, const Shown& shown, int first_column, int columns) {
  const BigReading reading = read_big(shown);
  const Rect margin = rect.cut_left(kGap);
  const auto cell = [&](int row, int column) { return rect.row(row + 1, 6, 0).column(column, columns, 0); };
  const auto head = [&](Rect place, int number, bool is_lit) {
    ui.paint.text(place.centre(), concat({number}), kCaption, is_lit ? kGold : kBrightPlayers[0]);
  };
  const Font font = cell(0, 0).shorter() < kTinyCell ? kSmall : kBody;
  for (int row = 0; row < 5; ++row) head(margin.row(row + 1, 6, 0), row, row == reading.row);
  for (int i = 0; i < columns; ++i) {
    const int column = first_column + i;
    head(cell(-1, i), column + 1, column == reading.column);
    for (int row = 0; row < 5; ++row) {
      const int matches = (row == reading.row) + (column == reading.column);
      const Colour ground = matches == 2 ? kGold : matches == 1 ? kWhite.faded(0.17f) : kBlack.faded(0.18f);
      ui.paint.fill(cell(row, i).inset(0.75f), ground, 3);
      ui.paint.text(cell(row, i).centre(), concat({unseen_card(shown, 5 * column + row)}),
                    {font.size, matches == 2}, matches == 2 ? kNavy : kMist);
    }
  }
}

// In two bands, or on a small stage only the columns round the one that is read.
void draw_unseen(Ui& ui, Rect rect, const Shown& shown) {
  const int columns = std::clamp(static_cast<int>((rect.w - kGap) / kLeastCell.x), 1, kColumns / 2);
  if (columns == kColumns / 2 && rect.h >= 12 * kLeastCell.y) {
    for (int band = 0; band < 2; ++band) draw_band(ui, rect.row(band, 2, 4), shown, band * columns, columns);
  } else {
    draw_band(ui, rect, shown, std::clamp(read_big(shown).column - columns / 2, 0, kColumns - columns),
              columns);
  }
}

void count_bar(Ui& ui, Rect row, std::string_view name, int64_t count, int64_t most, Colour colour) {
  const std::string title = ui.say(concat({"trick.count.", name}));
  const std::string number = ui.catalogue.integer(count);
  ui.describe(concat({"trick/", name}), Role::text, concat({title, ": ", number}), row);
  constexpr float kFullHeight = 84;
  const bool is_low = row.h < kFullHeight;
  row = Rect::around(row.centre(), row.w, is_low ? 50 : kFullHeight);
  label(ui, row.cut_top(is_low ? 18 : 22), title, kNote, kMist, kLeft);
  label(ui, row.cut_top(is_low ? 20 : 36, is_low ? 2 : 4), number, is_low ? kStrong : kTitle, kWhite, kLeft);
  ui.paint.fill(row, kBlack.faded(0.2f), 6);
  row.w *= ui.motion.ease(concat({"trick/", name}), static_cast<float>(count) / most, kQuick);
  ui.paint.fill(row, colour, 6);
}

}  // namespace

std::string big_hand(Ui& ui, Rect rect, const std::vector<int>& hand) {
  const Shown shown = lay_out_big(hand);
  const BigReading reading = read_big(shown);
  const Row row(rect.cut_top(std::clamp(rect.h * 0.28f, 76.f, 180.f)));
  for (int i = 0; i < 5; ++i) {
    const int card = i < 4 ? shown[i] : reading.named;
    const Point centre = ui.motion.ease(concat({"trick/number-", card}), row.place(i).centre(), kSlow);
    const Rect place = Rect::around(centre, row.place(i).w, row.place(i).h);
    draw_blank(ui, place, i < 4 ? kCardPaper : kGold);
    ui.paint.text(centre, concat({card}), {std::max(std::round(place.w * 0.38f), kSmall.size), true}, kNavy);
  }
  row.tag(ui, 4, ui.say("trick.tag.hidden"), kGold);
  draw_unseen(ui, rect, shown);
  ui.describe("trick/unseen", Role::image, ui.say("trick.big.table", {{"shown", join_numbers(shown, ", ")}}),
              rect);

  const int sum = std::accumulate(hand.begin(), hand.end(), 0);
  return ui.say("trick.big.reading", {{"sum", sum},
                                      {"place", sum % 5},
                                      {"hidden", reading.named},
                                      {"rest", sum - reading.named},
                                      {"row", reading.row},
                                      {"column", reading.column + 1}});
}

std::string counting(Ui& ui, Rect rect, int& deck) {
  rect = Rect::around(rect.centre(), std::min(rect.w - kGap, 520.f), std::min(rect.h, 420.f));
  const Rect control = rect.cut_bottom(kSliderHeight);
  const int64_t hands = count_hands(deck);
  const int64_t messages = count_messages(deck);
  const std::string_view verdict = hands < messages ? "spare" : hands == messages ? "equal" : "short";
  std::string remark = ui.say(concat({"trick.count.", verdict, ".remark"}),
                              {{"deck", deck}, {"gap", ui.catalogue.integer(std::abs(hands - messages))}});
  const Rect line = rect.cut_bottom(rect.h * 0.2f);
  const int64_t most = std::max(hands, messages);
  count_bar(ui, rect.row(0, 2, 0), "hands", hands, most, kBrightPlayers[hands > messages ? 1 : 0]);
  count_bar(ui, rect.row(1, 2, 0), "messages", messages, most, kGold);
  label(ui, line, ui.say(concat({"trick.count.", verdict})), line.h < kTinyCell ? kStrong : kHeading,
        hands > messages ? kBrightPlayers[1] : kWhite);
  deck = slider(ui, control,
                {"trick/size", ui.say("trick.count.deck"), ui.say("trick.count.cards", {{"deck", deck}}),
                 deck, kLeastDeck, kLargestDeck, true});
  return remark;
}

}  // namespace kavics::trick
