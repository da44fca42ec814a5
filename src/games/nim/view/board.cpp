#include "games/nim/view/board.h"

namespace kavics::nim {

Takes read_takes(Fields& fields) {
  const Result<Takes> takes = Takes::read(kTake.read_text(fields));
  if (!takes) fields.refuse(takes.problem());
  return takes ? *takes : Takes();
}

std::string verdict_on(const Catalogue& strings, const Heaps& heaps, const Takes& takes) {
  const NimRules rules(heaps, takes);
  const Heaps start = rules.start();
  if (rules.value_of(start) == 0) return strings.say("nim.tool.balanced");
  const std::vector<Take> moves = rules.moves(start);
  const auto value_after = [&](Take each) { return rules.value_of(NimRules::after(start, each)); };
  const Take take = *std::ranges::find(moves, 0, value_after);
  return strings.say("nim.tool.unbalanced", {{"count", take.count}, {"heap", take.heap}});
}

std::optional<Takes> TakesField::show(Ui& ui, Flow& flow, const Takes& takes) {
  if (std::exchange(shown_list_, takes.text()) != takes.text()) {
    typed_ = join_numbers(takes.list(), " ");
    refusal_.reset();
  }
  const std::string name = ui.say("nim.setup.takes");
  flow.caption(name);
  const std::string* typed = text_field(ui, flow.row(kTouchSize), "takes", name, typed_);
  std::optional<Takes> changed;
  if (typed) {
    typed_ = *typed;
    const Result<Takes> read = Takes::read(typed_);
    refusal_ = read ? std::nullopt : Problem(read.problem().renamed("nim.bad_takes.tapped"));
    if (read) changed = *read;
    if (read) shown_list_ = read->text();
  }
  if (refusal_) flow.refuse(ui.say(*refusal_));
  return changed;
}

bool heap_steppers(Ui& ui, Flow& flow, Heaps& heaps, int most_heaps, int largest) {
  const Heaps before = heaps;
  int count = count_of(heaps);
  flow.step("heaps/count", ui.say("nim.setup.count"), count, 1, most_heaps);
  heaps.resize(count, std::min(heaps.back() + 1, largest));
  for (int i = 0; i < count; ++i)
    flow.step(concat({"heaps/", i + 1}), ui.say("nim.setup.heap", {{"number", i + 1}}), heaps[i], 1, largest);
  return heaps != before;
}

std::unique_ptr<Board> NimBoard::open(Fields& fields) {
  const Last last = kLast.read<Last>(fields);
  const Takes takes = read_takes(fields);
  const Result<Heaps> heaps = read_heaps(kHeaps.read_text(fields), takes, last);
  if (!heaps) fields.refuse(heaps.problem());
  return std::make_unique<NimBoard>(NimRules(heaps ? *heaps : Heaps{1}, takes), last);
}

void NimBoard::save_rules(Link& link) const {
  kHeaps.write_text(link, join_numbers(rules().heaps(), "-"));
  if (rules().takes().kind() != Takes::Kind::any) kTake.write_text(link, rules().takes().text());
}

void NimBoard::start_on(int place, Link& link) const {
  Heaps heaps = rules().heaps();
  heaps.back() = place;
  kHeaps.write_text(link, join_numbers(heaps, "-"));
}

std::string NimBoard::others_name() const {
  return join_numbers({rules().heaps().begin(), rules().heaps().end() - 1}, " + ");
}

bool NimBoard::is_worth_aiming_for(int heap, int size) const {
  return !rules().takes().allows(heap - size) &&
         match_.is_lost(NimRules::after(match_.position(), {heap, heap - size}));
}

void NimBoard::shuffle(Random& random) {
  constexpr int kFew = 9;
  Heaps heaps = rules().heaps();
  const int most = std::clamp(match_.position(0).back(), kFew, largest());
  for (int& heap : heaps) heap = random.between(1 + most / 8, most);
  restart({heaps, rules().takes()});
}

void NimBoard::settings(Ui& ui, Flow& flow) {
  Heaps heaps = rules().heaps();
  int most_heaps = kMostHeaps;
  while (largest_heap(most_heaps, rules().takes(), match_.last()) < match_.position(0).back()) --most_heaps;
  if (!heap_steppers(ui, flow, heaps, most_heaps, largest())) return;
  for (int& heap : heaps)
    heap = std::min(heap, largest_heap(count_of(heaps), rules().takes(), match_.last()));
  restart({heaps, rules().takes()});
}

void NimBoard::rule_settings(Ui& ui, Flow& flow) {
  if (rules().takes().kind() != Takes::Kind::list) return;
  if (const std::optional<Takes> takes = takes_field_.show(ui, flow, rules().takes()))
    restart({rules().heaps(), *takes});
}

std::string NimBoard::move_name(const Catalogue& /*strings*/, std::string_view move) const {
  const std::vector<int64_t> numbers = *parse_counts(move);
  return concat({numbers[0], " → ", numbers[0] - numbers[1]});
}

std::string NimBoard::narration(const Catalogue& strings, int ply) const {
  return strings.say("nim.took", {{"count", match_.move(ply).count}, {"heap", match_.move(ply).heap}});
}

std::string NimBoard::position_name(const Catalogue& /*strings*/) const {
  Heaps heaps = match_.position();
  std::erase(heaps, 0);
  return heaps.empty() ? "0" : join_numbers(heaps, " + ");
}

}  // namespace kavics::nim
