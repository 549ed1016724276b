package aiprof.model.authoring;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.source.XmlScanner;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.UserValueParser;
import aiprof.model.workspace.names.WeaponProjectileFinder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Copies of the particles through which a weapon does harm, so that the damage of the weapon's copy is its own. */
final class WeaponProjectileCopier {
    private final Workspace workspace;
    private final List<CatalogEntry> originals;
    private final Map<String, String> names = new HashMap<>();

    WeaponProjectileCopier(CatalogEntry weapon, String newName, Workspace workspace) {
        this.workspace = workspace;
        originals = new WeaponProjectileFinder(weapon.instance().node(), workspace.scopeOf(weapon.entry())).all();
        for (CatalogEntry particle : originals) {
            String own = particle.name().startsWith(weapon.name() + "_")
                    ? particle.name().substring(weapon.name().length() + 1)
                    : particle.name();
            String name = newName + "_" + own;
            boolean replacesGames = newName.equals(weapon.name()) && name.equals(particle.name());
            if (names.containsValue(name)
                    || (!replacesGames
                            && workspace
                                    .scope()
                                    .entry(ProfileKind.PAR3.prefix() + name)
                                    .isPresent())) {
                throw new UsageException("The weapon's own particle would be called " + EnglishWords.quote(name)
                        + ", and there is one already. Choose another name.");
            }
            names.put(particle.name(), name);
        }
    }

    boolean isEmpty() {
        return originals.isEmpty();
    }

    /** The new values of the fields in a tree that name one of the originals. */
    Map<FieldNode, Object> redirections(FieldNode tree) {
        Map<FieldNode, Object> values = new HashMap<>();
        tree.walk()
                .filter(node ->
                        node.field().refersTo().equals(ProfileKind.PAR3.name()) && names.containsKey(node.text()))
                .forEach(node ->
                        values.put(node, UserValueParser.parse(node, Objects.requireNonNull(names.get(node.text())))));
        return values;
    }

    List<NewFilePlan> files(Path folder) {
        return originals.stream()
                .map(particle -> {
                    String name = Objects.requireNonNull(names.get(particle.name()));
                    String text = new FileEdit(
                                    workspace,
                                    particle.entry(),
                                    redirections(particle.instance().node()))
                            .copy()
                            .orElseThrow(() -> new UsageException("The particle " + EnglishWords.quote(particle.name())
                                    + " cannot be copied whole from "
                                    + particle.entry().input().path()
                                    + ". Give the game itself as the base, or OniSplit's export of that particle."));
                    return NewFilePlan.creating(
                            folder.resolve(ProfileKind.PAR3.prefix() + name + ".xml"), renamed(text, name));
                })
                .toList();
    }

    private static String renamed(String text, String name) {
        return XmlScanner.tokens(text, 0, text.length())
                .filter(token -> token.beginsElement() && token.name().equals("Particle"))
                .findFirst()
                .map(particle -> XmlScanner.withAttribute(text, particle, "Name", name))
                .orElse(text);
    }
}
