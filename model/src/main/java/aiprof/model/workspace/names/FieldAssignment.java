package aiprof.model.workspace.names;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.MeasureUnit;
import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ScalarType;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.ReferenceScope;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A {@code FIELD=VALUE}, or one of its relative forms. */
public record FieldAssignment(FieldPath field, Operator operator, String value) {
    private static final Pattern FORM =
            Pattern.compile("((?:[^=\\[+*/-]++|/(?!\\s*=)|\\[[^]]*+])++)([+*/-]?=)(.*)", Pattern.DOTALL);

    /** How the value bears on the field's present one. */
    public enum Operator {
        SET("="),
        ADD("+="),
        SUBTRACT("-="),
        MULTIPLY("*="),
        DIVIDE("/=");

        private final String sign;

        Operator(String sign) {
            this.sign = sign;
        }
    }

    public static FieldAssignment parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new UsageException(EnglishWords.quote(text)
                    + " is not FIELD=VALUE. Write it like Health=120, Health+=25 or Health*=1.25.");
        }
        Operator operator = Stream.of(Operator.values())
                .filter(known -> known.sign.equals(parts.group(2)))
                .findFirst()
                .orElseThrow();
        return new FieldAssignment(FieldPath.parse(parts.group(1)), operator, parts.group(3));
    }

    /**
     * Returns copies of the profile trees with the value set. Unaffected trees are returned as they are.
     *
     * @param skillIndex that of the weapon held, which a bare skill field means
     */
    public List<FieldNode> applyTo(List<FieldNode> roots, OptionalInt skillIndex) {
        List<FieldNode> targets = field.resolve(roots, skillIndex);
        FieldNode copy = applyTo(targets);
        return roots.stream()
                .map(root -> root.equals(targets.get(0).root()) ? copy : root)
                .toList();
    }

    /** A copy of the tree that holds these nodes, with the value set in each. */
    public FieldNode applyTo(List<FieldNode> targets) {
        return targets.get(0).root().replacing(node -> targets.contains(node) ? node.withValue(valueFor(node)) : null);
    }

    /** As {@link #valueFor(FieldNode)}, but a field that holds a profile's id also takes that profile's name. */
    public Object valueFor(FieldNode current, ReferenceScope scope) {
        Field target = current.field();
        ProfileKind kind = ProfileKind.tagged(target.refersTo()).orElse(null);
        String name = value.strip();
        if (kind == null || !target.type().isWholeNumber() || operator != Operator.SET || name.matches("[-+]?\\d*")) {
            return valueFor(current);
        }
        List<ResourceInstance> objects = scope.objects(kind).stream()
                .filter(object -> object.number().isPresent())
                .toList();
        List<ResourceInstance> exact =
                objects.stream().filter(object -> object.name().equals(name)).toList();
        List<Integer> ids = (exact.isEmpty()
                        ? objects.stream().filter(object -> object.name().equalsIgnoreCase(name))
                        : exact.stream())
                .map(object -> object.number().getAsInt())
                .distinct()
                .toList();
        if (ids.size() == 1) {
            return UserValueParser.parse(current, ids.get(0).toString());
        }
        if (ids.isEmpty() && name.equalsIgnoreCase("none") && target.none().contains("-1")) {
            return -1L;
        }
        throw new UsageException(
                ids.isEmpty()
                        ? "There is no " + kind.noun() + " called " + EnglishWords.quote(name) + ". "
                                + SpellingSuggester.suggestOr(
                                        name,
                                        objects.stream()
                                                .map(ResourceInstance::name)
                                                .toList(),
                                        "Give a name that aiprof show lists, or an id.")
                        : EnglishWords.quote(name) + " names " + EnglishWords.count(ids.size(), kind.noun())
                                + ". Give an id: "
                                + EnglishWords.list(
                                        ids.stream().map(String::valueOf).toList(), "or") + ".");
    }

    /** The value that a scalar has after this assignment. A whole number is rounded to the nearest. */
    public Object valueFor(FieldNode current) {
        Field target = current.field();
        String text = value.strip();
        if (operator == Operator.SET) {
            if (isNumeric(target) && text.startsWith("+")) {
                throw new UsageException(field + "=" + text + " is ambiguous. Write " + field + "+=" + text.substring(1)
                        + " to add to it, or " + field + "=" + text.substring(1) + " to set it.");
            }
            return UserValueParser.parse(current, value);
        }
        if (target.type() == ScalarType.FLAGS && (operator == Operator.ADD || operator == Operator.SUBTRACT)) {
            return UserValueParser.parse(current, text.replaceAll("(?=\\b\\w)", operator.sign.substring(0, 1)));
        }
        if (current.value() instanceof ParticleNumber range
                && !(range instanceof ParticleNumber.Constant)
                && Double.isFinite(range.middle())) {
            return range.mapped(end ->
                    applied(new BigDecimal(NumberText.exact(end)), target).floatValue());
        }
        BigDecimal result = applied(numberIn(current), target);
        return UserValueParser.parse(
                current,
                (target.type().isWholeNumber() ? result.setScale(0, RoundingMode.HALF_UP) : result).toPlainString());
    }

    private BigDecimal applied(BigDecimal old, Field target) {
        String text = value.strip();
        return switch (operator) {
            case MULTIPLY -> old.multiply(factor(text));
            case DIVIDE -> old.divide(divisor(text), MathContext.DECIMAL64);
            case ADD -> old.add(amount(target, text));
            default -> old.subtract(amount(target, text));
        };
    }

    private BigDecimal factor(String text) {
        return text.endsWith("%")
                ? operand(text.substring(0, text.length() - 1)).movePointLeft(2)
                : operand(text);
    }

    private BigDecimal divisor(String text) {
        BigDecimal divisor = factor(text);
        if (divisor.signum() == 0) {
            throw new UsageException(this + " divides by zero.");
        }
        return divisor;
    }

    private static boolean isNumeric(Field field) {
        return field.type().isWholeNumber() || field.type().floats() == 1 || field.type() == ScalarType.AMOUNT;
    }

    private BigDecimal numberIn(FieldNode node) {
        Object number =
                node.value() instanceof ParticleNumber.Constant constant ? (Object) constant.value() : node.value();
        if (!isNumeric(node.field())
                || !node.field().refersTo().isEmpty()
                || !(number instanceof Number known)
                || !Double.isFinite(known.doubleValue())) {
            throw new UsageException(node.sourceRange() + ": " + operator.sign + " needs a quantity, and " + node.path()
                    + " is " + (node.value() == null ? "not known" : EnglishWords.quote(node.text())) + ". Use =.");
        }
        return new BigDecimal(node.text());
    }

    private BigDecimal amount(Field target, String text) {
        Optional<String> stored = HumanUnitConverter.toStored(target, text);
        if (stored.isPresent() && (target.unit() == MeasureUnit.COSINE || target.unit() == MeasureUnit.SINE)) {
            throw new UsageException(target.tag() + " is " + target.unit().description()
                    + ", so an angle cannot be added to it. Write the new angle, as in " + field + "=40deg.");
        }
        return operand(stored.orElse(text));
    }

    private BigDecimal operand(String text) {
        Field number = Field.scalar("The number after " + operator.sign, ScalarType.FLOAT)
                .build();
        if (!(ScalarParser.parse(number, text.strip()).value() instanceof Float parsed) || !Float.isFinite(parsed)) {
            throw new UsageException(EnglishWords.quote(value) + " is no plain number. Write it like " + field
                    + operator.sign + "1.25.");
        }
        return new BigDecimal(NumberText.exact(parsed));
    }

    @Override
    public String toString() {
        return field + operator.sign + value;
    }
}
