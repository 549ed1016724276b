package aiprof.validators.rules.levels;

import aiprof.model.field.FieldNode;
import aiprof.model.field.Located;
import aiprof.model.profile.Reference;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Two objects of a level with one id or one name. */
public final class DuplicateObject implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {

        for (Resource resource : workspace.resources()) {
            Map<Reference.Target, ResourceInstance> owners = new HashMap<>();
            for (ResourceInstance object : resource.instances()) {
                for (Reference.Target target :
                        object.kind().isPerLevel() ? object.targets() : List.<Reference.Target>of()) {
                    ResourceInstance first = owners.putIfAbsent(target, object);
                    if (first != null) {
                        report(target, object, first, collector);
                    }
                }
            }
        }
    }

    /** Turrets, doors and tripwires share an id on purpose, to be switched together. So do volumes with one name. */
    private static void report(
            Reference.Target target, ResourceInstance object, ResourceInstance first, FindingCollector collector) {
        boolean byId = target.by() == Reference.By.ID;
        FieldNode field = (byId ? object.idField() : object.nameField()).orElseThrow();
        Located at = () -> field;
        String fault = "Another " + object.kind().noun() + " has "
                + (byId ? field.field().tag() + " " + target.key() : "the name " + EnglishWords.quote(target.key()))
                + ". ";
        FindingBuilder finding =
                switch (object.kind()) {
                    case PATR, FLAG, NEUT -> collector.warning(at, fault + "The game only ever finds the first.");
                    case CONS ->
                        collector.note(
                                at, fault + "Events and console commands act on both, but ai2_doalarm finds only one.");
                    case CHAR ->
                        collector.note(
                                at,
                                fault
                                        + "Commands reach only the first that is alive, and each ai2_spawn takes the next.");
                    case TRGV ->
                        byId && !target.key().equals("0")
                                ? collector.error(
                                        at,
                                        fault + "Standing in one fires its Entry and the other's Exit, on every frame.")
                                : null;
                    default -> null;
                };
        if (finding != null) {
            finding.alsoAt(
                            (byId ? first.idField() : first.nameField())
                                    .<Located>map(node -> () -> node)
                                    .orElseThrow(),
                            "first used here")
                    .help(byId ? "Give it an id of its own." : "Give it a name of its own.");
        }
    }
}
