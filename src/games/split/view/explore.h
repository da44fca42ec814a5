#pragma once

#include "duel/duel_explorer.h"
#include "games/split/view/figures.h"

namespace kavics::splitting {

class SplitExplore final : public DuelExplorer {
 public:
  explicit SplitExplore(const Start& start);

  void report(Report& report) const override;
  bool is_busy() const override { return DuelExplorer::is_busy() || !survey_.is_done(); }
  void work() override { DuelExplorer::is_busy() ? DuelExplorer::work() : survey_.work(); }

 private:
  bool offers(int tool) const override;
  std::string own_figure(Ui& ui, Rect stage) override;
  void own_controls(Ui& ui, Flow& flow) override;
  void save_own(Link& link) const override;
  // The survey begins with the empty heap, which is not plotted.
  void plot_up_to(int heap) { survey_.aim_at(heap + 1); }
  int last_heap() const { return survey_.goal() - 1; }
  void plot_controls(Ui& ui, Flow& flow);
  void xor_controls(Ui& ui, Flow& flow);

  Survey survey_;
  Plot plot_;
  std::vector<int> sizes_;
  std::string typed_;
  Problem refusal_;
};

}  // namespace kavics::splitting
