#include "duel/tasks/proof_tree.h"

#include "core/lists.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {
namespace {

constexpr float kLeastTreeRow = 32;
constexpr float kLargestTreeRow = 68;
constexpr float kLeastBlockWidth = 290;
constexpr float kLargestBlockWidth = 440;

void draw_letter(Ui& ui, Point at, float radius, std::string_view letter, bool is_gold) {
  ui.paint.disc(at, radius, is_gold ? kGold : ui.theme.well);
  if (letter.empty()) return star(ui, at, radius * 0.7f, kWhite);
  ui.paint.text(at, letter, radius < kGap + 2 ? kCaption : kStrong, is_gold ? kNavy : ui.theme.ink);
}

// Round for First and square for Second, as their marks are.
void draw_move(Ui& ui, Rect rect, std::string_view move, Side side) {
  ui.paint.fill(rect, side == Side::first ? kTeal : kRust, side == Side::first ? rect.h / 2 : rect.h / 6);
  const Font font = rect.h < kTinyCell ? kCaption : kStrong;
  label(ui, rect.inset(2, 0), move, ui.paint.width(move, kCaption) + 4 > rect.w ? kSmall : font, kWhite);
}

}  // namespace

ProofTree::ProofTree(const Catalogue& strings, const Proof& proof, const Duel& duel)
    : prover_(duel.match().is_lost_at(0) ? Side::second : Side::first),
      has_alike_positions_(duel.board->has_alike_positions()) {
  const Duel scratch = duel.restarted();
  const Board& board = *scratch.board;
  const auto branch = [&](const std::string& reply, const std::string& answer, std::optional<int> claim,
                          bool is_owed) {
    Branch named{reply.empty() ? "" : board.move_name(strings, reply),
                 answer.empty() ? "" : board.move_name(strings, answer), claim ? letter_of(*claim) : "",
                 !is_owed};
    const std::string_view key = reply.empty()    ? "first"
                                 : is_owed        ? "owed"
                                 : answer.empty() ? "ends"
                                                  : "answered";
    named.spoken =
        strings.say(concat({"task.prove.branch.", key}), {{"reply", named.reply}, {"answer", named.answer}});
    if (!is_owed)
      named.spoken +=
          " " + strings.say(claim ? "task.prove.leads" : "task.prove.won", {{"letter", named.leads_to}});
    return named;
  };

  if (prover_ == Side::first) {
    blocks_.push_back({"", board.position_name(strings), !proof.first_move().empty()});
    const std::optional<int> claim = proof.claims().empty() ? std::nullopt : std::optional(0);
    if (blocks_[0].is_proved) blocks_[0].branches = {branch("", proof.first_move(), claim, false)};
  }

  for (int index = 0; index < count_of(proof.claims()); ++index) {
    const Proof::Claim& claim = proof.claims()[index];
    scratch.match().replay(claim.path);
    Block block{letter_of(index), board.position_name(strings), claim.is_proved};
    for (const Proof::Branch& each : claim.branches) {
      const bool is_owed = proof.need() == Proof::Need::answer && index == proof.open_claim() &&
                           &each == &claim.branches.back();
      block.branches.push_back(branch(each.reply, each.answer, each.claim, is_owed));
    }
    if (claim.is_by_copying) block.note = strings.say("task.prove.by_copying");
    blocks_.push_back(block);
  }
}

void ProofTree::draw_branch(Ui& ui, Rect row, const Branch& branch) const {
  const float radius = row.h * 0.36f;
  const Point end = row.cut_right(2 * radius, 4).centre();
  const Rect reply = row.inset(0, row.h * 0.1f).column(0, 2, 4);
  const Rect answer = row.inset(0, row.h * 0.1f).column(1, 2, 4);
  ui.paint.line({row.x - kSmallGap, end.y}, branch.is_closed ? end : answer.centre(), ui.theme.line, 3);
  if (!branch.reply.empty()) draw_move(ui, reply, branch.reply, other(prover_));
  if (!branch.answer.empty()) draw_move(ui, answer, branch.answer, prover_);
  if (branch.is_closed) return draw_letter(ui, end, radius, branch.leads_to, true);
  ui.paint.fill(answer, ui.theme.well, answer.h / 2);
  label(ui, answer, "?", kStrong, ui.theme.ink);
}

void ProofTree::draw_block(Ui& ui, Rect rect, const Block& block) const {
  const float height = rect.h / block.rows();
  const float radius = height * 0.42f;
  Rect head = rect.cut_top(height);
  const Point root = head.cut_left(2 * radius, kSmallGap).centre();
  if (!rect.empty()) ui.paint.line(root, {root.x, rect.bottom() - height / 2}, ui.theme.line, 3);
  if (block.letter.empty()) {
    player_mark(ui, prover_, root, radius * 0.7f, ui.theme.of(prover_));
  } else {
    draw_letter(ui, root, radius, block.letter, block.is_proved);
  }
  if (block.is_proved) icon(ui, Icon::check, head.cut_right(kPadding).centre(), kPadding, ui.theme.first);
  label(ui, head, block.position, height < kTouchSize ? kStrong : kHeading, ui.theme.ink, kLeft);

  rect.cut_left(radius + kSmallGap);
  for (const Branch& branch : block.branches) draw_branch(ui, rect.cut_top(height), branch);
  if (!block.note.empty()) label(ui, rect, block.note, kNote, ui.theme.muted, kLeft);
}

std::string ProofTree::spoken(const Catalogue& strings, const Block& block) {
  std::string text = strings.say(block.letter.empty() ? "task.prove.start"
                                 : block.is_proved    ? "task.prove.proved"
                                                      : "task.prove.open",
                                 {{"letter", block.letter}, {"position", block.position}});
  for (const Branch& branch : block.branches) text += " " + branch.spoken;
  return block.note.empty() ? text : concat({text, " ", block.note});
}

std::string ProofTree::text(const Catalogue& strings) const {
  return join_each(blocks_, " ", [&](const Block& block) { return spoken(strings, block); });
}

void ProofTree::show(Ui& ui, Rect stage) const {
  card(ui, stage, ui.theme.card);
  const Rect area = inside_stage(stage);
  float stacked = 0;
  for (const Block& block : blocks_) stacked += (block.rows() + 0.5f) * kButtonHeight;
  const int columns = std::clamp(static_cast<int>(std::min(area.w / kLeastBlockWidth, stacked / area.h + 1)),
                                 1, count_of(blocks_));
  // Each block goes under the shortest column, half a row apart.
  std::vector<float> filled(columns);
  std::vector<Point> places;
  for (const Block& block : blocks_) {
    const auto shortest = std::min_element(filled.begin(), filled.end());
    places.push_back({static_cast<float>(shortest - filled.begin()), *shortest});
    *shortest += block.rows() + 0.5f;
  }
  const float rows = *std::max_element(filled.begin(), filled.end()) - 0.5f;
  // The letters grow with the rows, and must leave a narrow block room for its moves.
  const float height = std::clamp(std::min(area.h / rows, area.w / 5), kLeastTreeRow, kLargestTreeRow);
  const Rect all = Rect::around(area.centre(), std::min(area.w, columns * kLargestBlockWidth), rows * height);

  Scroll scroll(ui, "stage", ui.say("task.prove.tree"), area.inset(-kSmallGap, 0));
  scroll.set_height(all.h);
  const float top = scroll.top() + std::max(all.y - area.y, 0.f);
  for (int i = 0; i < count_of(blocks_); ++i) {
    const Rect column = all.column(static_cast<int>(places[i].x), columns, kPadding);
    const Rect rect{column.x, top + places[i].y * height, column.w, blocks_[i].rows() * height};
    draw_block(ui, rect, blocks_[i]);
    ui.describe(concat({"proof/", i}), Role::text, spoken(ui, blocks_[i]), rect);
  }
}

std::string ProofTree::json(std::string_view title) const {
  std::vector<std::string> blocks;
  for (const Block& block : blocks_) {
    std::vector<std::string> branches;
    for (const Branch& branch : block.branches)
      branches.push_back(Json()
                             .text("reply", branch.reply)
                             .text("answer", branch.answer)
                             .text("leadsTo", branch.leads_to)
                             .str());
    Json json;
    json.text("letter", block.letter).text("position", block.position).text("note", block.note);
    blocks.push_back(json.raw("branches", Json::array(branches)).str());
  }
  return Json()
      .text("title", title)
      .flag("merges", has_alike_positions_)
      .raw("blocks", Json::array(blocks))
      .str();
}

}  // namespace kavics
