// One of the cards round the middle one does not fit it. A thread shows what a tapped card shares with it.
#include "games/dobble/course/deck_task.h"
#include "games/dobble/course/marks.h"

namespace kavics::dobble {
namespace {

constexpr std::string_view kFlawWords[] = {"none", "two", "either"};
enum class Flaw : uint8_t { none, two, either };
// How many symbols the odd card shares with the middle one.
constexpr Key kFlaw = Key::choice("shares", Key::Role::start, kFlawWords);
constexpr Key kOddCards = Key::number("cards", Key::Role::start, 3, 7, 4);
// The first round shows its threads from the start.
constexpr Key kHasExample = Key::flag("example", Key::Role::start);

// What to look for, in small: two cards whose thread has snapped, or that have two.
void draw_wanted(Ui& ui, Rect row, Flaw flaw) {
  const int count = flaw == Flaw::either ? 2 : 1;
  const float radius = row.h * 0.3f;
  const float width = 7 * radius;
  row = Rect::around(row.centre(), row.h * 1.2f + count * width, row.h);
  ui.paint.fill(row, kWhite.faded(0.12f), row.h / 2);
  icon(ui, Icon::eye, row.cut_left(row.h * 1.2f).at(0.6f, 0.5f), row.h * 0.6f, kWhite);
  for (int i = 0; i < count; ++i) {
    const Point middle = row.cut_left(width).centre();
    const auto at = [&](float x, float y) { return middle + Point{x, y} * radius; };
    const bool is_double = flaw == Flaw::two || i == 1;
    for (const float side : {-1.f, 1.f}) {
      const Point twice[] = {at(-1.2f, 0), at(0, 0.6f * side), at(1.2f, 0)};
      const Point snapped[] = {at(1.2f * side, 0), at(0.55f * side, 0), at(0.25f * side, 0.5f * side)};
      ui.paint.polyline(is_double ? twice : snapped, kClashing, 3);
      if (is_double) ui.paint.disc(twice[1], radius * 0.36f, kWhite);
    }
    for (const float side : {-1.f, 1.f}) ui.paint.disc(at(2 * side, 0), radius, side < 0 ? kGold : kWhite);
  }
}

// The middle card is the first.
struct OddScene {
  bool fits(int card) const { return shared(cards[0], cards[card]).size() == 1; }

  Action show(Ui& ui, Rect area) const {
    const int size = count_of(cards[0]);
    const DeckStage stage(ui, area, "odd", size, kNight);
    if (!ui.on_paper) {
      Tally{area.cut_top(kTallestTally, kSmallGap), rounds}.draw(ui, round + is_found);
      if (area.h >= kTight) draw_wanted(ui, area.cut_top(kTallestTally, kSmallGap), flaw);
    }
    std::vector<Disc> discs = spread_in(area, count_of(cards) - 1);
    const Ui::Group group(ui, {"cards", Role::board, ui.say("dobble.task.cards"), area});
    int tapped = 0;
    for (int card = count_of(cards) - 1; card >= 0; --card) {
      const Role role = card == 0 || is_over ? Role::image : Role::button;
      Node node = card_node(ui, card, stage.gallery.list(cards[card]), discs[card], role);
      if (role == Role::button) node.move = concat({card + 1});
      if (ui.add(node) && card > 0) tapped = card + 1;
      draw_card(ui, stage.gallery, card,
                flown(ui, concat({"card/", round, "/", card}), discs[0], discs[card]));
    }
    for (int card = 1; card < count_of(cards); ++card) {
      if (is_open(card)) {
        // Beside a cross, a thread in the colour of a right answer would say both at once.
        const Fit match = holds(tried, card) ? Fit::open : Fit::right;
        draw_thread(ui, stage.gallery, discs[0], discs[card], shared(cards[0], cards[card]),
                    fits(card) ? match : Fit::wrong);
      } else if (!ui.on_paper) {
        const Point way =
            (discs[card].centre - discs[0].centre) / distance(discs[0].centre, discs[card].centre);
        ui.paint.line(discs[0].at(way * 1.1f), discs[card].at(way * -1), ui.theme.mist, 2);
      }
      if ((hint == 3 || (is_example && !is_found && hint == 0)) && !fits(card))
        draw_halo(ui, "answer", discs[card], kWhite);
    }
    return tapped == 0 || is_found ? "" : concat({tapped});
  }

  bool is_open(int card) const { return is_found || is_example || hint == 3 || holds(tried, card); }

  void draw_card(Ui& ui, const Gallery& gallery, int card, Disc disc) const {
    const bool is_odd = card > 0 && !fits(card) && is_open(card);
    const bool is_lit = card == 0 ? hint > 0 : hint > 1 || (hint == 0 && is_open(card));
    // Rims, ticks and crosses judge the tap. Only the threads judge the cards.
    const bool is_missed = holds(tried, card);
    const Colour rim = card == 0 ? kGold : is_odd && is_found ? kFitting : is_missed ? kClashing : Colour();
    // The odd card is shaken out.
    const float shaken = is_odd && is_found ? ui.motion.appear(concat({"out/", round}), kSlow) : 0;
    const Painter::Turn wobble(ui.paint, disc.centre, std::sin(shaken * 2 * kFullTurn) * 0.25f);
    if (card == 0) ui.paint.disc(disc.centre, disc.radius * 1.1f, kGold);
    draw_ring_card(ui, gallery, disc,
                   {.symbols = cards[card],
                    .size = count_of(cards[0]),
                    .rim = rim,
                    .ringed = is_lit ? cards[0] : Card(),
                    .halo = kGold});
    const Disc heart = heart_of(disc);
    if (is_missed)
      draw_cross(
          ui, {heart.centre, heart.radius * ease_back(ui.motion.appear(concat({"tried/", card}), kGentle))});
    if (!is_odd || !is_found) return;
    // Paper asks for it to be crossed out.
    if (ui.on_paper) return draw_cross(ui, heart);
    const float tick = heart.radius * ease_back(shaken);
    ui.paint.disc(heart.centre, tick, kFitting);
    if (tick > 1) icon(ui, Icon::check, heart.centre, tick * 1.4f, kNavy);
  }

  const Deck& cards;
  int round = 0;
  bool is_found = false;
  int rounds = 0;
  bool is_over = false;
  bool is_example = false;
  std::vector<int> tried;
  int hint = 0;
  Flaw flaw = Flaw::none;
};

class OddTask final : public DeckTask {
 public:
  explicit OddTask(const Posing& posing)
      : DeckTask(posing, {3, 4}, 3),
        flaw_(kFlaw.read<Flaw>(posing.fields)),
        has_example_(kHasExample.read<bool>(posing.fields)) {
    const int count = kOddCards.read(posing.fields);
    const int rounds = kRounds.read(posing.fields);
    Random random(posing.seed);
    bool shares_two = flaw_ == Flaw::two || (flaw_ == Flaw::either && random.chance(50));
    while (count_of(decks_) < rounds) {
      decks_.push_back(deck_with_odd_card(size(), count, shares_two, random));
      if (flaw_ == Flaw::either) shares_two = !shares_two;
    }
  }

  Actions solution() const override {
    Actions all;
    for (int round = round_; round < count_of(decks_); ++round) all.push_back(concat({odd_one(round) + 1}));
    return all;
  }

  std::string question(const Catalogue& strings) const override {
    return say(strings, concat({"ask_", kFlawWords[static_cast<int>(flaw_)]}));
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved() || is_lingering()) {
      const int round = round_ - (is_lingering() ? 1 : 0);
      return say(strings, shared(decks_[round][0], decks_[round][odd_one(round)]).empty() ? "none" : "two");
    }
    if (tried_.empty()) return {};
    const Deck& deck = decks_[round_];
    return say(strings, "fits", {{"name", picture_names(strings, shared(deck[0], deck[tried_.back()]))}});
  }

  std::string answer(const Catalogue& strings) const override { return answer_on_paper(strings, round_); }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return say(strings, "card", {{"card", std::string(action)}});
  }

 private:
  int odd_one(int round) const {
    int card = 1;
    while (shared(decks_[round][0], decks_[round][card]).size() == 1) ++card;
    return card;
  }

  std::string answer_on_paper(const Catalogue& strings, int round) const override {
    return say(strings, "answer", {{"names", picture_names(strings, decks_[round][odd_one(round)])}});
  }

  void save_more(Link& link) const override {
    kOddCards.write(link, count_of(decks_[0]));
    kFlaw.write(link, flaw_);
    kRounds.write(link, count_of(decks_));
    kHasExample.write(link, has_example_);
  }

  Result<Mark> mark(std::string_view action) override {
    const Result<int> number = read_number(action, 2, count_of(decks_[0]));
    if (!number) return number.problem();
    if (*number - 1 != odd_one(round_)) {
      tried_.push_back(*number - 1);
      return Mark::wrong;
    }
    tried_.clear();
    if (round_ + 1 == count_of(decks_)) return Mark::right;
    ++round_;
    linger(kLookTime);
    return Mark::step;
  }

  std::string news(const Catalogue& strings) const override {
    return is_solved() || is_lingering() || !tried_.empty() ? ""
                                                            : say_card(strings, decks_[round_][0], 0) + ".";
  }

  Printing on_paper() const override { return {{320, 280}, 0, count_of(decks_)}; }

  Scene scene_on_paper(int round, bool is_key) override { return OddScene{decks_[round], round, is_key}; }

  Scene scene() const override {
    const int round = round_ - (is_lingering() ? 1 : 0);
    return OddScene{decks_[round],    round,       is_solved() || is_lingering(),
                    count_of(decks_), is_solved(), has_example_ && round == 0,
                    tried_,           hint_step(), flaw_};
  }

  Flaw flaw_;
  bool has_example_;
  std::vector<Deck> decks_;
  int round_ = 0;
  // The cards that have been tapped in this round, and do fit.
  std::vector<int> tried_;
};

}  // namespace

std::unique_ptr<Task> pose_odd(const Posing& posing) { return std::make_unique<OddTask>(posing); }

}  // namespace kavics::dobble
