#include "games/coins/view/explore.h"

#include "games/coins/model/round.h"
#include "games/coins/view/glyphs.h"
#include "ui/widgets/panel.h"

namespace kavics::coins {
namespace {

enum class Tool : uint8_t { plan, graph, holdout };
constexpr std::string_view kToolWords[] = {"plan", "graph", "holdout"};
constexpr std::string_view kUnwinnableWords[] = {"3", "5", "6", "7"};

class CoinsExplore final : public Activity {
 public:
  explicit CoinsExplore(const Start& start)
      : tool_(static_cast<Tool>(start.fields.choice("tool", kToolWords))),
        knowledge_(read_table(start.fields)) {
    set_table(knowledge_.table());
    plan_.restore(start.fields, knowledge_.table());
  }

  void save(Link& link) const override {
    link.set("tool", kToolWords[static_cast<int>(tool_)]);
    save_table(knowledge_.table(), link);
    plan_.save(link, knowledge_.table());
  }

  void show(Ui& ui, Rect area) override {
    const Panel panel(ui, area, true);
    if (tool_ == Tool::plan) plan_.show_stage(ui, panel.stage(), knowledge_.table());
    if (tool_ == Tool::graph) graph_->show_stage(ui, panel.stage(), knowledge_);
    if (tool_ == Tool::holdout) hold_out_->show_stage(ui, panel.stage(), unwinnable_);

    card(ui, panel.whole(), ui.theme.card);
    Flow flow(ui, "explore", ui.say("view.explore"), panel.whole());
    flow.choose("tool", "coins.tool", kToolWords, tool_);
    if (tool_ == Tool::holdout) {
      choose_unwinnable(ui, flow);
      hold_out_->show_controls(ui, flow, unwinnable_);
      return;
    }
    if (tool_ == Tool::plan) plan_.show_controls(ui, flow, knowledge_);
    if (tool_ == Tool::graph) graph_->show_controls(ui, flow, knowledge_);
    if (Table table = knowledge_.table(); table_settings(ui, flow, table)) set_table(table);
  }

 private:
  void set_table(Table table) {
    if (table.n != knowledge_.table().n) plan_ = {};
    plan_.forget_verdict();
    knowledge_ = Knowledge(table);
    graph_.emplace(knowledge_);
    if (knowledge_.refuge() != 0) unwinnable_ = Knowledge({table.n});
    hold_out_.emplace(unwinnable_);
  }

  void choose_unwinnable(Ui& ui, Flow& flow) {
    Choice sizes{"holdout/n", ui.say("coins.setup.n")};
    for (const std::string_view word : kUnwinnableWords) {
      if (parse_count(word) == unwinnable_.table().n) sizes.chosen = count_of(sizes.options);
      sizes.options.push_back({std::string(word), std::string(word)});
    }
    if (const auto picked = flow.choice(sizes)) {
      set_table({static_cast<int>(*parse_count(kUnwinnableWords[*picked])), knowledge_.table().goal});
    }
  }

  Tool tool_;
  Knowledge knowledge_;
  Knowledge unwinnable_{Table{3}};
  PlanTool plan_;
  std::optional<GraphTool> graph_;
  std::optional<HoldOutTool> hold_out_;
};

}  // namespace

std::unique_ptr<Activity> open_explore(const Start& start) { return open_as<CoinsExplore>(start); }

}  // namespace kavics::coins
