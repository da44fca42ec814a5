#include "app/lesson/plan.h"

#include "app/lesson/ready.h"

namespace kavics::lesson {
namespace {

constexpr std::string_view kNumberWords[] = {"same", "own"};
constexpr std::string_view kPlanKeys[] = {"id", "rev", "was", "ready", "title", "nohints", "skip", "notes"};
constexpr int kMostRevisions = 999'999'999;
constexpr int kLongestTitle = 80;
constexpr int kLongestItemText = 500;

// Of a key such as i12.
std::optional<int64_t> number_in(std::string_view key, char letter) {
  return key.starts_with(letter) ? parse_count(key.substr(1)) : std::nullopt;
}

// The order of the keys does not matter.
std::string digest(const Link& link, bool has_work) {
  constexpr uint32_t kDigests = 1'000'000;
  uint32_t sum = 0;
  for (const auto& [key, value] : link.fields) {
    const bool is_plan = std::ranges::find(kPlanKeys, key) != std::end(kPlanKeys) || number_in(key, 'i');
    const bool is_work = key == "name" || key == "who" || key == "numbers" || Work::is_key(key);
    if (is_plan || (has_work && is_work)) sum += Random(hash_of(concat({key, "=", value}))).next();
  }
  return concat({sum % kDigests});
}

void put_first(Link& link, std::string_view key, const std::string& value) {
  link.erase(key);
  link.fields.emplace(link.fields.begin(), key, value);
}

std::vector<std::string> specs_of_ready(int ready) {
  std::vector<std::string> specs;
  const int count = ready > 0 ? count_of(ready_items(ready)) : 0;
  for (int number = 1; number <= count; ++number) specs.push_back(concat({ready, ".", number}));
  return specs;
}

Plan ready_plan(int ready) {
  const Link link{"lesson", "play", {{"ready", concat({ready})}}};
  Fields fields(link);
  return Plan::read(fields);
}

std::vector<std::string> read_specs(Fields& fields) {
  int64_t last = 0;
  for (const auto& field : fields.link().fields)
    last = std::max(last, number_in(field.first, 'i').value_or(0));
  if (last > kMostItems) fields.refuse(Phrase("lesson.too_many", {{"limit", kMostItems}}));
  std::vector<std::string> specs;
  for (int number = 1; number <= last && !fields.problem(); ++number) {
    specs.push_back(fields.exact(concat({"i", number})));
    if (specs.back().empty()) fields.refuse(Phrase("lesson.missing_item", {{"number", number}}));
  }
  return specs;
}

}  // namespace

void add_check(Link& link) { put_first(link, kCheck, digest(link, false)); }
void add_sum(Link& link) { put_first(link, kSum, digest(link, true)); }

std::string read_id(Fields& fields, std::string_view key) {
  std::string id = fields.word(key);
  if (id.empty() || is_id(id)) return id;
  fields.refuse(Phrase("lesson.bad_id", {{"key", key}, {"value", excerpt(id)}}));
  return {};
}

std::vector<int> read_numbers(Fields& fields, std::string_view key, int count) {
  std::vector<int> numbers;
  const std::string text = fields.word(key);
  for (const std::string_view part : split(text, '.')) {
    const int64_t number = parse_count(part).value_or(0);
    if (number >= 1 && number <= count) {
      numbers.push_back(static_cast<int>(number));
    } else {
      fields.refuse(
          Phrase("link.bad_number", {{"key", key}, {"value", excerpt(part)}, {"least", 1}, {"most", count}}));
    }
  }
  return numbers;
}

Plan Plan::read(Fields& fields) {
  if (fields.has(kSum) && fields.word(kSum) != digest(fields.link(), true))
    fields.refuse(Phrase("lesson.cut_hand_in"));
  if (fields.has(kCheck) && fields.word(kCheck) != digest(fields.link(), false)) {
    // Released links could end in a full stop, which chat apps leave out.
    Link mended = fields.link();
    mended.fields.back().second += '.';
    Fields whole(mended);
    if (fields.word(kCheck) == digest(mended, false)) {
      Plan plan = read(whole);
      if (whole.problem()) fields.refuse(*whole.problem());
      return plan;
    }
    fields.refuse(Phrase("lesson.cut_lesson"));
  }

  Plan plan{.id = read_id(fields, "id"),
            .rev = static_cast<int>(fields.number("rev", 0, kMostRevisions, 0)),
            .was = fields.word("was"),
            .ready = static_cast<int>(fields.number("ready", 1, kReadyLessons, 0)),
            .title = one_line(fields.exact("title"))};
  if (letters_in(plan.title) > kLongestTitle)
    fields.refuse(Phrase("lesson.long_title", {{"limit", kLongestTitle}}));
  plan.has_own_numbers = fields.choice("numbers", kNumberWords) == 1;
  const std::vector<std::string> specs = read_specs(fields);
  for (const std::string& spec : specs.empty() ? specs_of_ready(plan.ready) : specs) {
    const Result<Item> item = Item::read(spec);
    if (!item) fields.refuse(item.problem());
    if (fields.problem()) return {};
    if (letters_in(item->text) > kLongestItemText)
      fields.refuse(Phrase("lesson.long_text", {{"limit", kLongestItemText}}));
    plan.items.push_back(*item);
  }
  for (const int number : read_numbers(fields, "nohints", plan.count()))
    plan.items[number - 1].has_hints = false;
  plan.name_items();
  return plan;
}

void Plan::name_items() {
  keys.clear();
  for (int number = 1; number <= count(); ++number) {
    const std::string asked = concat({item(number).spec, deal_of(number, "\nown")});
    std::string key = "_" + digest_of(asked);
    // An item that is set twice is to be done twice.
    while (number_of(key) > 0) key = "_" + digest_of(key);
    keys.push_back(key);
  }
}

int Plan::number_of(std::string_view key) const {
  const auto found = std::ranges::find(keys, key);
  return found == keys.end() ? 0 : static_cast<int>(found - keys.begin()) + 1;
}

// The name, and then the keys of the items, which a ready lesson as it stands can leave out.
std::string Plan::as_origin() const {
  std::string text = name();
  if (ready > 0 && text == ready_plan(ready).name()) return text;
  for (const std::string& each : keys) text += concat({".", each.substr(1)});
  return text;
}

std::optional<Plan::Origin> Plan::origin() const {
  const std::vector<std::string_view> parts = split(was, '.');
  if (parts.empty() || !is_id(parts[0])) return std::nullopt;
  Origin from{std::string(parts[0])};
  for (const std::string_view part : std::span(parts).subspan(1)) from.keys.push_back(concat({"_", part}));
  if (from.keys.empty() && ready > 0) from.keys = ready_plan(ready).keys;
  return from;
}

void Plan::write(Link& link) const {
  if (!id.empty()) link.set("id", id);
  if (rev > 0) link.set("rev", rev);
  if (!was.empty()) link.set("was", was);
  if (ready > 0) link.set("ready", ready);
  if (has_own_numbers) link.set("numbers", kNumberWords[1]);
  if (!title.empty()) link.set("title", title);
  std::vector<std::string> specs;
  std::vector<std::string> without_hints;
  for (const Item& each : items) {
    specs.push_back(each.spec);
    if (!each.has_hints) without_hints.push_back(concat({count_of(specs)}));
  }
  if (!without_hints.empty()) link.set("nohints", join(without_hints, "."));
  if (specs == specs_of_ready(ready)) return;
  for (int number = 1; number <= count(); ++number) link.set(concat({"i", number}), specs[number - 1]);
}

Link Plan::checked_link(std::string_view view) const {
  Link link{"lesson", std::string(view)};
  write(link);
  // A ready lesson's link is short enough to be typed.
  if (link.find("id") || link.find("i1") || link.find("title") || link.find("nohints")) add_check(link);
  return link;
}

std::string Plan::title_in(const Ui& ui) const {
  return !title.empty() ? title : ui.say(ready > 0 ? concat({"lesson.", ready}) : "lesson.title");
}

std::string Plan::name() const {
  if (!id.empty()) return id;
  Link link{"lesson", "play"};
  write(link);
  // As it was released, when a link's last full stop was written as it is.
  std::string text = link.text();
  if (text.ends_with("%2E")) text.replace(text.size() - 3, 3, ".");
  return concat({hash_of(text)});
}

}  // namespace kavics::lesson
