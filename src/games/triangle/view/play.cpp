#include "games/triangle/view/play.h"

#include "games/triangle/model/sheets.h"
#include "games/triangle/view/best.h"
#include "games/triangle/view/figure.h"
#include "games/triangle/view/scene.h"
#include "ui/activity.h"
#include "ui/classroom.h"

namespace kavics::triangle {
namespace {

constexpr std::string_view kSeatWords[] = {"designer", "office", "friend"};
constexpr std::string_view kLevelWords[] = {"easy", "fair", "perfect"};
constexpr int kMostTries = 50;
constexpr int kDesignerHints = 3;
constexpr int kOfficeHints = 2;

struct NewSheet final : NewGame {
  NewSheet(Seating its_seating, uint32_t its_seed) : seating(its_seating), seed(its_seed) {}

  void show_settings(Ui& ui, Flow& flow) override {
    int seat = seating.two_people() ? 2 : static_cast<int>(seating.you);
    if (flow.choose("setup/you", "triangle.seat", kSeatWords, seat))
      seating = {seat == 2 ? Opponent::human : Opponent::fair, seat == 1 ? Side::second : Side::first};
    flow.note(ui.say(concat({"triangle.seat.", kSeatWords[seat], ".about"})));
    if (seat == 1) flow.choose("setup/opponent", "triangle.level", kLevelWords, seating.opponent);
  }
  std::unique_ptr<Round> start() override { return std::make_unique<TriangleRound>(seating, seed); }

  Seating seating;
  uint32_t seed;
};

}  // namespace

// The office needs a sheet that it can win on.
TriangleRound::TriangleRound(Seating seating, uint32_t seed)
    : seating_(seating),
      seed_(seed),
      folding_{is_designer() ? fresh_sides() : design(seating.opponent, seed), !is_designer()} {}

TriangleRound::TriangleRound(const Opening& opening)
    : TriangleRound(read_seating(opening.fields), opening.seed) {
  Fields& fields = opening.fields;
  folding_.sides =
      sides_from(fields, is_designer() && !kFresh.is_in(fields) ? default_sides() : folding_.sides);
  if (kHanded.read<bool>(fields)) folding_.handed_in = true;
  fields.replay([this](std::string_view move) { return folding_.play(move); });
  read_tries(fields);
}

void TriangleRound::read_tries(Fields& fields) {
  const std::string text = kTries.read_text(fields);
  for (const std::string_view item : split(text, '_')) {
    const size_t last = std::max<size_t>(item.size(), 1) - 1;
    const Result<Sides> sides = read_sides(item.substr(0, last));
    if (!sides || tries_.emplace_back(Folding{*sides}).play(item.substr(last))) {
      return fields.refuse(Phrase("triangle.bad_try", {{"value", excerpt(item)}}));
    }
  }
}

std::vector<Folding> TriangleRound::tries_so_far() const {
  std::vector<Folding> all(tries_.begin() + std::max(count_of(tries_) - kMostTries, 0), tries_.end());
  if (folding_.fold) all.push_back(folding_);
  return all;
}

void TriangleRound::save(Link& link) const {
  kSides.write_text(link, write_sides(folding_.sides));
  save_seating(link, seating_, seed_);
  link.set_moves(moves());
  kHanded.write(link, folding_.handed_in && !folding_.fold && is_designer());
  std::vector<std::string> tries;
  for (const Folding& tried : tries_)
    tries.push_back(concat({write_sides(tried.sides), kSideNames[tried.fold.value_or(0)]}));
  kTries.write_text(link, join(tries, "_"));
}

Round::Moves TriangleRound::moves() const {
  return folding_.fold ? Moves{std::string(kSideNames[*folding_.fold])} : Moves();
}

Outcome TriangleRound::outcome() const {
  return Outcome::between(seating_, folding_.fold ? std::optional(folding_.winner()) : std::nullopt);
}

void TriangleRound::report(Json& state) const {
  if (folding_.fold) state.number("share", folding_.share(), 15);
}

bool TriangleRound::has_work() const {
  return can_undo() || !tries_.empty() || (is_designer() && folding_.sides != fresh_sides());
}

std::unique_ptr<NewGame> TriangleRound::new_game(uint32_t seed) const {
  return std::make_unique<NewSheet>(seating_, seed);
}

// Three sides hand that sheet in, and a letter folds it.
Problem TriangleRound::play(std::string_view move) {
  shows_best_ = false;
  if (folding_.handed_in || move.find('-') == move.npos) return folding_.play(move);
  const Result<Sides> sides = read_sides(move);
  if (!sides) return sides.problem();
  folding_ = {*sides, true};
  return std::nullopt;
}

bool TriangleRound::edit(std::string_view sides) {
  folding_.sides = *read_sides(sides);
  return true;
}

Round::Moves TriangleRound::take_back() {
  Moves taken = moves();
  folding_.handed_in = folding_.fold && seating_.is_person(Side::second);
  folding_.fold.reset();
  is_record_ = shows_best_ = false;
  if (folding_.handed_in) return taken;
  taken.insert(taken.begin(), write_move(folding_.sides));
  return taken;
}

std::optional<Sides> TriangleRound::best() const {
  return is_designer() ? best_sheet(*situation.stored) : std::nullopt;
}

std::vector<Award> TriangleRound::earn(const Storage& stored) {
  const std::optional<Award> award =
      is_designer() && folding_.fold ? new_best(stored, folding_.sides) : std::nullopt;
  is_record_ = award && best();
  return award ? std::vector{*award} : std::vector<Award>();
}

// After a fold a designer goes on with the same sheet, and the office is given another.
Upshot TriangleRound::press(std::string_view id, uint32_t seed) {
  if (std::exchange(shows_best_, id == "best" && !shows_best_) || shows_best_) return {};
  if (id == "swap-roles")
    return {.next = std::make_unique<TriangleRound>(Seating{seating_.opponent, other(seating_.you)}, seed)};
  if (is_designer()) {
    tries_ = tries_so_far();
    folding_ = {folding_.sides};
    is_record_ = false;
    return {.has_changed = true};
  }
  auto next = std::make_unique<TriangleRound>(seating_, seed);
  next->tries_ = tries_so_far();
  // It is the same game to Back, which goes by the seed.
  next->seed_ = seed_;
  return {.next = std::move(next)};
}

Scene TriangleRound::scene() const {
  using Doing = SheetScene::Doing;
  const std::optional<Sides> record = best();
  const std::optional<double> share = record ? std::optional(least_kept(*record)) : std::nullopt;
  if (shows_best_ && record) return SheetScene{*record, Doing::folded, best_fold(*record), kGoal, share};
  const Doing doing = folding_.fold        ? Doing::folded
                      : is_computer_due()  ? Doing::inspecting
                      : folding_.handed_in ? Doing::choosing
                                           : Doing::designing;
  return SheetScene{.sides = folding_.sides,
                    .doing = doing,
                    .fold = folding_.fold.value_or(0),
                    .goal = kGoal,
                    .best = share,
                    .hint = hint_step(),
                    .example = fibonacci_sheet(2)};
}

Prompt TriangleRound::describe(const Catalogue& strings) const {
  using Weight = Offer::Weight;
  const std::optional<Sides> record = best();
  if (shows_best_ && record) {
    return {.lead = strings.say("triangle.best_sheet"),
            .text = strings.say("triangle.best_keeps",
                                {{"sides", sides_text(strings, *record)},
                                 {"share", share_text(strings, *record, best_fold(*record))}}),
            .offers = {{"triangle/go", strings.say("triangle.best_back"), Weight::next}}};
  }
  Prompt prompt = folding_.fold
                      ? end_prompt(strings, seating_, folding_.winner())
                      : turn_prompt(strings, seating_, folding_.handed_in ? Side::second : Side::first);
  prompt.text = folding_.fold ? verdict(strings)
                              : strings.say(is_computer_due() ? "triangle.thinking"
                                                              : concat({"triangle.prompt.", role()}));
  if (folding_.fold)
    prompt.offers.push_back(
        {"triangle/go", strings.say(is_designer() ? "triangle.again" : "triangle.next"), Weight::next});
  if (record) prompt.offers.push_back({"best", strings.say("triangle.my_best"), Weight::menu});
  if (!seating_.two_people())
    prompt.offers.push_back({"swap-roles",
                             strings.say(is_designer() ? "triangle.be_office" : "triangle.be_designer"),
                             Weight::menu});
  return prompt;
}

std::string TriangleRound::verdict(const Catalogue& strings) const {
  const Standing standing = folding_.standing();
  const std::string_view comment = standing == Standing::could_be_less   ? "triangle.could_be_less"
                                   : !is_designer()                      ? "triangle.best_fold"
                                   : is_record_                          ? "triangle.record"
                                   : standing == Standing::short_of_goal ? "triangle.short_of_goal"
                                   : standing == Standing::go_further    ? "triangle.go_further"
                                                                         : "triangle.go_closer";
  return concat({say_of_fold(strings, "triangle.fold_leaves", folding_.sides, *folding_.fold), " ",
                 say_of_fold(strings, comment, folding_.sides, best_fold(folding_.sides))});
}

std::vector<std::string> TriangleRound::rules(const Catalogue& strings) const {
  std::vector<std::string> all = numbered_rules(strings, "triangle");
  all.insert(all.begin(), strings.say("triangle.story"));
  return all;
}

Log TriangleRound::log_of(const Catalogue& strings, const std::vector<Folding>& sheets, double goal) {
  Log log{strings.say("triangle.tries")};
  for (const Folding& sheet : sheets) {
    log.lines.push_back({sheet.share() >= goal ? Side::first : Side::second, sides_text(strings, sheet.sides),
                         share_text(strings, sheet.sides, *sheet.fold, goal)});
  }
  return log;
}

int TriangleRound::hint_steps() const {
  if (folding_.fold || is_computer_due()) return 0;
  return folding_.handed_in ? kOfficeHints : kDesignerHints;
}

std::string TriangleRound::hint(const Catalogue& strings, int step) const {
  return strings.say(concat({"triangle.hint.", role(), ".", step}));
}

void TriangleRound::write_verdict(const Catalogue& strings, Verdict& verdict) {
  if (!folding_.fold) return;
  const Sides& sides = folding_.sides;
  const int best = best_fold(sides);
  verdict.note("triangle.kept",
               {{"side", kSideNames[*folding_.fold]}, {"share", share_text(strings, sides, *folding_.fold)}});
  if (is_designer() && least_kept(sides) < kGoal) {
    verdict.note("triangle.too_alike",
                 {{"one", kSideNames[next(best)]}, {"other", kSideNames[previous(best)]}});
  }
  if (folding_.share() > least_kept(sides)) {
    verdict.note("triangle.missed",
                 {{"side", kSideNames[best]}, {"share", share_text(strings, sides, best)}});
  }
}

}  // namespace kavics::triangle
