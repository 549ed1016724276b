package aiprof.simulator.study.why;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.names.UserValueParser;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** The values that are worth trying in one field, the likeliest first. */
final class CandidateValueFinder {
    private static final double SCALE = 4;
    private static final int MOST_NAMES = 5;

    /**
     * A value to try.
     *
     * @param reason a clause that says where it comes from; may be empty
     */
    record Candidate(MistakeLikelihood suspicion, FieldNode replacement, String reason) {}

    private final ExaminedProfile profile;
    private final FieldNode node;
    private final PeerValues peers;
    private final Map<String, Candidate> found = new LinkedHashMap<>();

    CandidateValueFinder(ExaminedProfile profile, FieldNode node, PeerValues peers) {
        this.profile = profile;
        this.node = node;
        this.peers = peers;
    }

    /** A field that no row covers is tried only if it is edited or unusual. */
    List<Candidate> under(List<GoverningField> rows) {
        addOriginals();
        if (node.field().shape() == ElementContentKind.SCALAR) {
            boolean governs = !rows.isEmpty();
            if (!node.field().refersTo().isEmpty()) {
                addReferences(governs);
            } else if (node.field().type() == ScalarType.FLAGS) {
                addFlags();
            } else if (node.field().type() != ScalarType.STRING) {
                addPeers(governs);
            }
            rows.forEach(row -> row.values().stream()
                    .filter(text -> !text.equals(GoverningField.LESS))
                    .forEach(this::addListed));
        }
        boolean onlyLess = rows.stream().anyMatch(row -> row.values().contains(GoverningField.LESS));
        return found.values().stream()
                .filter(candidate -> !onlyLess
                        || candidate.suspicion() == MistakeLikelihood.EDITED
                        || !(FieldQuantityScaler.valueOf(candidate.replacement()) > FieldQuantityScaler.valueOf(node)))
                .toList();
    }

    private void addOriginals() {
        for (ExaminedProfile.Version version : profile.versions()) {
            String reason = version.isGames()
                    ? "as in the game's own file"
                    : "as in the file, which --set or a script overrides";
            ExaminedProfile.counterpart(node, version).ifPresent(original -> {
                if (node.field().shape() == ElementContentKind.SCALAR) {
                    add(MistakeLikelihood.EDITED, original.value(), reason);
                } else if (original.children().size() > node.children().size()) {
                    found.put("", new Candidate(MistakeLikelihood.EDITED, original, reason));
                }
            });
        }
    }

    private void addReferences(boolean governs) {
        Optional<Reference.Target> target = Reference.Target.of(node.field(), node.value());
        boolean broken = target.map(named -> profile.scope().presence(named) == LookupResult.Outcome.ABSENT)
                .orElse(true);
        if (!governs) {
            return;
        }
        target.filter(named -> broken && node.field().type() == ScalarType.STRING)
                .flatMap(named ->
                        SpellingSuggester.nearest(named.key(), profile.scope().names(named.prefix())))
                .ifPresent(name -> add(MistakeLikelihood.UNUSUAL, name, ""));
        peers.of(profile.kind(), node).stream()
                .limit(MOST_NAMES)
                .forEach(
                        peer -> add(broken ? MistakeLikelihood.UNUSUAL : MistakeLikelihood.REDESIGN, peer.value(), ""));
    }

    private void addFlags() {
        for (long odd = peers.unusualFlags(profile.kind(), node); odd != 0; odd &= odd - 1) {
            long flag = Long.lowestOneBit(odd);
            add(MistakeLikelihood.UNUSUAL, PeerValues.bitsOf(node) ^ flag, "as in other profiles");
        }
    }

    private void addPeers(boolean governs) {
        boolean unusual = peers.isUnusual(profile.kind(), node);
        if (!unusual && !governs) {
            return;
        }
        MistakeLikelihood suspicion = unusual ? MistakeLikelihood.UNUSUAL : MistakeLikelihood.ORDINARY;
        String reason = unusual ? "as in other profiles" : "";
        List<FieldNode> others = peers.of(profile.kind(), node).stream()
                .filter(peer -> !peer.text().equals(node.text()))
                .toList();
        if (!FieldQuantityScaler.isQuantity(node)) {
            others.stream().limit(MOST_NAMES).forEach(peer -> add(suspicion, peer.value(), reason));
            if (node.field().type() == ScalarType.SWITCH) {
                add(suspicion, PeerValues.bitsOf(node) ^ 1, reason);
            }
            return;
        }
        List<FieldNode> sorted = others.stream()
                .filter(FieldQuantityScaler::isQuantity)
                .sorted(Comparator.comparingDouble(FieldQuantityScaler::valueOf))
                .toList();
        if (!sorted.isEmpty()) {
            add(suspicion, sorted.get(sorted.size() / 2).value(), reason);
            if (unusual) {
                add(suspicion, sorted.get(0).value(), reason);
                add(suspicion, sorted.get(sorted.size() - 1).value(), reason);
            }
        }
        if (governs && !unusual) {
            DoubleStream.of(SCALE, 1 / SCALE)
                    .forEach(factor -> add(
                            MistakeLikelihood.ORDINARY,
                            FieldQuantityScaler.scaled(node, factor).orElse(null),
                            ""));
        }
    }

    /** A name that no other profile uses is a new design, and no repair. */
    private void addListed(String text) {
        Field field = node.field();
        if (text.startsWith("=")) {
            add(
                    MistakeLikelihood.UNUSUAL,
                    Objects.requireNonNull(node.parent())
                            .child(text.substring(1))
                            .value(),
                    "");
        } else if (text.startsWith("@")) {
            peers.inOwnParticles(text.substring(1))
                    .forEach(number -> add(MistakeLikelihood.UNUSUAL, (float) number, "as in its particles"));
        } else if (text.startsWith("!")) {
            add(MistakeLikelihood.UNUSUAL, UserValueParser.parse(node, text.substring(1)), "");
        } else if (field.type() == ScalarType.ENUM) {
            field.vocabulary().names().stream()
                    .filter(name -> name.matches(text))
                    .forEach(name -> add(
                            profile.kind() == ProfileKind.TRAM
                                    ? MistakeLikelihood.ORDINARY
                                    : MistakeLikelihood.REDESIGN,
                            UserValueParser.parse(node, name),
                            ""));
        } else {
            add(MistakeLikelihood.ORDINARY, UserValueParser.parse(node, text), "");
        }
    }

    private void add(MistakeLikelihood suspicion, @Nullable Object value, String reason) {
        // A variable's name means nothing in another particle.
        if (value != null && (suspicion == MistakeLikelihood.EDITED || !(value instanceof ParticleNumber.Variable))) {
            FieldNode replacement = node.withValue(value);
            if (!replacement.text().equals(node.text())) {
                found.merge(
                        replacement.text(),
                        new Candidate(suspicion, replacement, reason),
                        (old, again) -> again.suspicion().compareTo(old.suspicion()) < 0 ? again : old);
            }
        }
    }
}
