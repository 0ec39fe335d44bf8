#include "recipepage.h"
#include "ui_recipepage.h"

#include "catalystwords.h"
#include "displaytext.h"
#include "outcome/collisions.h"
#include "topology/seams.h"

namespace lifewright {

namespace {

/// Whether the gliders do on the document's surface, among its `others`, what they do alone.
Result<bool> recipeHasRoom(const GliderRecipe &recipe, Universe others, Progress &progress)
{
    if (others.cells.isEmpty() && others.topology.isUnbounded())
        return true;
    if (others.topology.isUnbounded())
        others.cells = clipped(others.cells, recipe.cells.bounds().grown(2 * recipe.generations));
    Universe together = others;
    together.cells = others.cells | wrapped(recipe.cells, others.topology);
    std::vector<Pattern> ends;
    for (const Universe &start : {Universe{recipe.cells}, others, together}) {
        const Result<Universe> end = advanced(start, recipe.generations, progress);
        if (!end)
            return end.error();
        ends.push_back(end->cells.occupied());
    }
    const Pattern made = wrapped(ends[0], others.topology);
    return ends[2] == (ends[1] | made) && (ends[1] & made).isEmpty();
}

} // namespace

RecipePage::RecipePage(QWidget *parent) : FindPage(parent), m_ui(std::make_unique<Ui::RecipePage>())
{
    m_ui->setupUi(this);
}

RecipePage::~RecipePage() = default;

FindTask RecipePage::task(const FindInput &input) const
{
    const RecipeOptions options{RecipeOptions::Extent::EachTurnOfEach, m_ui->recipeRewind->value()};
    return [input, options](Progress &progress, const FindReport &report) -> Result<FindEnd> {
        const Pattern object = input.selection.isEmpty()
                                   ? inOnePiece(input.universe)
                                   : selectedCells(input.universe, input.selection).occupied();
        const Result<std::vector<GliderRecipe>> recipes =
            findRecipes(object, input.universe.rule, options, progress);
        if (!recipes)
            return recipes.error();
        if (recipes->empty())
            return FindEnd{tr("No recipe is known for this.")};
        const Topology &topology = input.universe.topology;
        const Pattern replaced = wrapped(object, topology);
        const Universe others{input.universe.cells - replaced, input.universe.rule, topology};
        for (const GliderRecipe &recipe : *recipes) {
            const Result<bool> hasRoom = recipeHasRoom(recipe, others, progress);
            if (!hasRoom)
                return hasRoom.error();
            constexpr int afterAllThatWork = 1'000'000;
            const QString text = QString::fromStdString(describeRecipe(recipe));
            report.add({wrapped(recipe.cells, topology), replaced,
                        *hasRoom ? text : tr("%1, but something is in the way").arg(text),
                        recipe.gliders + (*hasRoom ? 0 : afterAllThatWork)});
        }
        return FindEnd{tr("Click a recipe to put its gliders in place of the object.")};
    };
}

} // namespace lifewright
