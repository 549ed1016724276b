package aiprof.validators.rules.references;

import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.Located;
import aiprof.model.mechanics.weapon.FiringModeParticles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.game.RetailNames;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.MessageValueFormatter;
import aiprof.validators.rule.facts.ParticleFacts;
import aiprof.validators.rule.facts.UsableFiringModes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A field's reference that the game follows, and whose target was not found.
 *
 * @param isAbsent whether the target surely does not exist; otherwise it may be in data that was not supplied
 */
record UnresolvedReference(
        ResourceInstance owner, FieldNode node, Reference.Target target, boolean isAbsent, FieldSpec.Harm harm)
        implements Located {
    /** The id that a character has if its author never chose one. */
    private static final Reference.Target NO_CONVERSATION = Reference.Target.id(ProfileKind.NEUT, 0);

    private record All(List<UnresolvedReference> references) {}

    /** Those of the mod, from every field that is declared to refer to a kind that aiprof reads. */
    static List<UnresolvedReference> all(Workspace workspace) {
        return workspace.shared(All.class, () -> new All(find(workspace))).references();
    }

    /** Reports it with what the field declares to follow. The fault is a sentence without its full stop. */
    FindingBuilder report(FindingCollector collector, String fault) {
        String declared = node.field().ifMissing();
        String consequence = declared.contains("%s") ? MessageValueFormatter.fill(declared, owner.profile()) : declared;
        String message = fault + (consequence.startsWith("so ") ? ", " : ". ") + consequence;
        return switch (harm) {
            case CRASH -> collector.crash(this, message);
            case ERROR -> collector.error(this, message);
            case WARNING -> collector.warning(this, message);
        };
    }

    private static List<UnresolvedReference> find(Workspace workspace) {
        List<UnresolvedReference> unresolved = new ArrayList<>();
        for (WorkspaceEntry entry : workspace.modEntries()) {
            ReferenceScope scope = workspace.scopeOf(entry);
            for (ResourceInstance owner : entry.resource().instances()) {
                for (Reference reference : owner.references()) {
                    Reference.Target target = reference.target();
                    if (target.kind().isEmpty() && !target.isObjectClass()) {
                        continue;
                    }
                    LookupResult.Outcome outcome =
                            target.key().isEmpty() ? LookupResult.Outcome.ABSENT : scope.presence(target);
                    boolean absent = outcome == LookupResult.Outcome.ABSENT;
                    if ((absent || outcome == LookupResult.Outcome.UNKNOWN) && isFollowed(reference, owner)) {
                        unresolved.add(new UnresolvedReference(
                                owner,
                                reference.at().node(),
                                target,
                                absent,
                                harm(workspace, owner, reference.at().node())));
                    }
                }
            }
        }
        return unresolved;
    }

    /** A missing emitter class is an error only where a weapon fires it. */
    private static FieldSpec.Harm harm(Workspace workspace, ResourceInstance owner, FieldNode node) {
        FieldNode emitter = node.parent();
        return owner.kind() == ProfileKind.PAR3
                        && emitter != null
                        && ParticleFacts.weaponFiring(workspace, emitter).isPresent()
                ? FieldSpec.Harm.ERROR
                : node.field().harm();
    }

    /** Whether it matters to the AI. The player has no profiles, and of a weapon's particles only those that fire count. */
    private static boolean isFollowed(Reference reference, ResourceInstance owner) {
        return switch (owner.kind()) {
            case CHAR ->
                reference.target().by() != Reference.By.ID
                        || !(((CharacterSpawn) owner.profile()).isPlayer()
                                || reference.target().equals(NO_CONVERSATION));
            case ONWC -> fires((WeaponClass) owner.profile(), reference.at().node());
            default -> !RetailNames.neverShipped(reference.target().holder());
        };
    }

    private static boolean fires(WeaponClass weapon, FieldNode particleClass) {
        return IntStream.range(0, UsableFiringModes.inUse(weapon).size())
                .boxed()
                .flatMap(mode -> FiringModeParticles.entries(weapon, mode))
                .anyMatch(attachment -> attachment.usedAmmo().isAbove(0)
                        && attachment.particleClass().node().equals(particleClass));
    }
}
