#pragma once

#include "duel/duel_explorer.h"
#include "games/queen/view/figures.h"

namespace kavics::queen {

class QueenExplore final : public DuelExplorer {
 public:
  explicit QueenExplore(const Start& start);

 private:
  bool offers(int tool) const override;
  std::string own_figure(Ui& ui, Rect stage) override;
  void own_controls(Ui& ui, Flow& flow) override;
  void save_own(Link& link) const override;
  // explore_guess.cpp
  std::unique_ptr<guess::Truth> truth_of(const Link& game) const override;
  bool rule_controls(Ui& ui, Flow& flow) override;

  SieveFigure sieve_;
  MapFigure map_{20};
  RuleMapFigure rule_map_;
  ValuesFigure values_;
  int64_t n_;
};

}  // namespace kavics::queen
