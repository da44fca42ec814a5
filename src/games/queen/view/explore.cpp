#include "duel/duel_explorer.h"
#include "games/queen/model/winning_map.h"
#include "games/queen/view/board.h"
#include "games/queen/view/figures.h"
#include "games/queen/view/game.h"
#include "maths/golden.h"
#include "ui/widgets/text_table.h"

namespace kavics::queen {
namespace {

enum Tool : uint8_t { kSieve, kMap, kValues, kTable };
constexpr std::string_view kToolWords[] = {"sieve", "map", "values", "table", "guess"};
constexpr int64_t kLargestN = 1000000000000000000;
constexpr int kSpans[] = {10, 100, 1000, MapFigure::kSide};

// The squares with x + y up to this hold all of a board of 256 × 256, and the first difference among them is
// the first anywhere.
constexpr int kGuessedSum = 510;
constexpr int kGuessedRowsAtOnce = 32;

TextTable::Row row_of(const Catalogue& strings, int64_t n) {
  const int64_t a = floor_times_phi(n);
  const double ratio = static_cast<double>(a + n) / static_cast<double>(a);
  return {strings.integer(n), strings.integer(a), strings.integer(a + n), strings.decimal(ratio, 6)};
}

std::string show_table(Ui& ui, Rect area, int64_t first) {
  const TextTable::Row names{"n", "a", "b", "b / a"};
  const TextTable::Row top = row_of(ui, first);
  const int rows = std::clamp(static_cast<int>(area.h / 38) - 1, 1, 15);
  TextTable table{"table", names, {}, 0};
  for (int i = 0; i < rows; ++i) table.rows.push_back(row_of(ui, first + i));
  // Numbers too long for four columns get a line each.
  if (ui.paint.width(join(table.rows.back(), ""), kCaption) + 5 * kGap > area.w) {
    table = {"table"};
    for (int i = 0; i < count_of(names); ++i) table.rows.push_back({names[i], top[i]});
  }
  text_table(ui, area, table);
  return ui.say("queen.table.row", {{"n", top[0]}, {"a", top[1]}, {"b", top[2]}, {"ratio", top[3]}});
}

class SquareTruth final : public guess::Truth {
 public:
  SquareTruth(const Link& game, Fields fields)
      : Truth(true, kGuessedSum),
        game_(game),
        map_(read_movement(fields), kLast.read<Last>(fields), kGuessedSum + 1) {}

  bool is_done() const override { return map_.is_done(); }
  void work() override { map_.find_rows(map_.rows_found() + kGuessedRowsAtOnce); }

  guess::Standing at(guess::Place place) const override {
    const Square square{place.x, place.y};
    if (map_.movement().is_rock(square)) return guess::Standing::rock;
    if (square == Square()) return guess::Standing::no_place;
    return map_.is_winning(square) ? guess::Standing::winning : guess::Standing::losing;
  }

  bool is_end(guess::Place place) const override { return map_.movement().is_goal({place.x, place.y}); }

  Result<Link> game_on(guess::Place place) const override {
    const Square square{place.x, place.y};
    if (!map_.movement().can_move(square)) return Phrase("guess.no_game");
    if (std::max(square.x, square.y) > kLargestCoordinate)
      return Phrase("guess.too_far", {{"limit", kLargestCoordinate}});
    Link link = game_;
    kFrom.write_text(link, QueenRules::write(square));
    return link;
  }

 private:
  Link game_;
  WinningMap map_;
};

class QueenExplore final : public DuelExplorer {
 public:
  explicit QueenExplore(const Start& start)
      : DuelExplorer(start, kToolWords, QueenBoard::open), n_(start.fields.number("n", 1, kLargestN, 1)) {
    sieve_.found = static_cast<int>(start.fields.number("found", 1, SieveFigure::kMostFound, 1));
  }

 private:
  // The table is the standard rule's formula, and Grundy values say nothing where the last move loses.
  bool offers(int tool) const override {
    return tool == kTable ? variant().is_standard() : tool != kValues || rule<Last>(kLast) == Last::wins;
  }

  void save_own(Link& link) const override {
    if (sieve_.found > 1) link.set("found", sieve_.found);
    if (n_ > 1) link.set("n", n_);
  }

  std::string own_figure(Ui& ui, Rect area) override {
    Fields fields(variant().link());
    const Movement movement = read_movement(fields);
    const auto last = rule<Last>(kLast);
    if (tool() == kSieve) return sieve_.show(ui, area, movement, last);
    if (tool() == kMap)
      return variant().is_standard() ? map_.show(ui, area) : rule_map_.show(ui, area, movement, last);
    return tool() == kValues ? values_.show(ui, area, movement, last) : show_table(ui, area, n_);
  }

  void own_controls(Ui& ui, Flow& flow) override {
    if (tool() == kTable) n_ = flow.stepper({"table/n", "n", n_, 1, kLargestN}).value_or(n_);
    if (tool() != kMap || !variant().is_standard()) return;
    int span = static_cast<int>(std::lround(map_.span()));
    if (flow.choose_among("map/span", ui.say("queen.map.span"), kSpans, span)) map_.go_to(map_.pair(), span);
    if (const auto n = flow.stepper({"map/n", "n", map_.pair(), 1, MapFigure::kLastPair}))
      map_.go_to(*n, map_.span());
  }

  std::unique_ptr<guess::Truth> truth_of(const Link& game) const override {
    return std::make_unique<SquareTruth>(game, Fields(game));
  }

  bool rule_controls(Ui& ui, Flow& flow) override {
    Link workshop = variant().link();
    const bool is_invented = workshop.find(kPieceSteps.name) || workshop.find(kRocks.name);
    if (may_leave() && flow.button({"guess/make", ui.say(is_invented ? "queen.tool.guess.back"
                                                                     : "queen.tool.guess.make")})) {
      workshop.view = "make";
      // A link with no key would open the piece that was made last.
      if (workshop.fields.empty()) workshop.set(kChessman.name, kChessmanWords[0]);
      ui.navigate(workshop);
    }
    return false;
  }

  SieveFigure sieve_;
  MapFigure map_{20};
  RuleFigure rule_map_{RuleFigure::Layer::winning};
  RuleFigure values_{RuleFigure::Layer::values};
  int64_t n_;
};

}  // namespace

std::unique_ptr<Activity> open_explore(const Start& start) { return open_as<QueenExplore>(start); }

}  // namespace kavics::queen
