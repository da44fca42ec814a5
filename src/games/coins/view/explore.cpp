#include "games/coins/view/explore.h"

#include "games/coins/model/round.h"
#include "games/coins/view/glyphs.h"

namespace kavics::coins {
namespace {

enum Tool : uint8_t { kPlan, kGraph, kHoldOut };
constexpr std::string_view kToolWords[] = {"plan", "graph", "holdout"};
constexpr int kUnwinnable[] = {3, 5, 6, 7};

}  // namespace

CoinsExplore::CoinsExplore(const Start& start)
    : Explorer(start, "coins", kToolWords), knowledge_(read_table(start.fields)) {
  set_table(knowledge_.table());
  plan_.restore(start.fields, knowledge_.table());
}

void CoinsExplore::save_settings(Link& link) const {
  save_table(knowledge_.table(), link);
  plan_.save(link, knowledge_.table());
}

std::string CoinsExplore::figure(Ui& ui, Rect stage) {
  if (tool() == kGraph) return graph_.show_stage(ui, stage, knowledge_);
  ui.paint.fill(stage, kFelt, kCardRadius);
  return tool() == kPlan ? plan_.show_stage(ui, stage, knowledge_.table()) : hold_out_.show_stage(ui, stage);
}

void CoinsExplore::controls(Ui& ui, Flow& flow) {
  if (tool() == kHoldOut) {
    choose_unwinnable(ui, flow);
    hold_out_.show_controls(ui, flow);
    return;
  }
  if (tool() == kPlan) plan_.show_controls(ui, flow, knowledge_);
  if (tool() == kGraph) graph_.show_controls(ui, flow, knowledge_);
  if (Table table = knowledge_.table(); table_settings(ui, flow, table)) set_table(table);
}

void CoinsExplore::set_table(Table table) {
  plan_.change_table();
  knowledge_ = Knowledge(table);
  graph_ = {};
  if (knowledge_.refuge() != 0 && table.n != hold_out_.n()) hold_out_ = HoldOutTool(table.n);
}

void CoinsExplore::choose_unwinnable(Ui& ui, Flow& flow) {
  Choice sizes{"holdout/n", ui.say("coins.setup.n")};
  for (const int n : kUnwinnable) {
    if (n == hold_out_.n()) sizes.chosen = count_of(sizes.options);
    sizes.options.push_back({concat({n}), concat({n})});
  }
  if (const auto picked = flow.choice(sizes)) set_table({kUnwinnable[*picked], knowledge_.table().goal});
}

}  // namespace kavics::coins
