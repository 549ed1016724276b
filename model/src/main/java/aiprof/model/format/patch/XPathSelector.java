package aiprof.model.format.patch;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblemKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathFactoryConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/**
 * Selects by XPath 1.0. The JDK's engine cannot be interrupted, so each step is rewritten to read a variable whose
 * resolver aborts on timeout.
 */
record XPathSelector(String expression) implements PatchElementSelector {
    private static final int LONGEST = 2_000;
    private static final int DEEPEST = 30;
    private static final String CLOCK = "self::node()[$clock]";
    private static final String LITERAL = "'[^']*+'|\"[^\"]*+\"";
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_.-]*+";
    private static final Pattern STEP =
            Pattern.compile(LITERAL + "|(?<slash>//?+(?=\\s*+[\\p{L}_*@.]))|" + NAME + "(?<axis>\\s*+::)?");
    private static final Pattern TAG = Pattern.compile(
            LITERAL + "|(?:@|attribute\\s*+::)\\s*+" + NAME + "|" + NAME + "\\s*+(?:\\(|::)|(?<tag>" + NAME + ")");
    private static final Pattern BRACKET = Pattern.compile(LITERAL + "|[\\[\\]()]");
    private static final Set<String> OPERATORS = Set.of("and", "or", "div", "mod");

    static {
        // The added steps count against the JDK's limits, which Java 17 reads only from system properties. LONGEST and
        // DEEPEST replace them.
        System.setProperty("jdk.xml.xpathExprOpLimit", "0");
        System.setProperty("jdk.xml.xpathExprGrpLimit", "0");
    }

    static XPathSelector of(String expression) throws PatchDirectiveException {
        if (expression.length() > LONGEST || depth(expression) > DEEPEST) {
            throw PatchDirectiveException.pastLimit(
                    "This XPath is past the limit of " + LONGEST + " characters or " + DEEPEST + " levels of brackets.",
                    "Divide it among several directives.");
        }
        try {
            if (ChildOnlyXPath.parse(expression).isEmpty()) {
                newXPath().compile(expression);
            }
        } catch (XPathExpressionException | RuntimeException e) {
            throw invalid(expression);
        }
        return new XPathSelector(expression);
    }

    @Override
    public List<Element> select(Document document, PatchElementIndex index, PatchBudget budget)
            throws PatchDirectiveException {
        Optional<ChildOnlyXPath> path = ChildOnlyXPath.parse(expression);
        if (path.isPresent()) {
            return path.get().select(document, index);
        }
        XPath xpath = newXPath();
        xpath.setXPathVariableResolver(
                name -> (name.getLocalPart().equals("clock") && !budget.isSpent()) ? Boolean.TRUE : null);
        budget.begin();
        try {
            return elements((NodeList) xpath.evaluate(withClock(), document, XPathConstants.NODESET));
        } catch (XPathExpressionException | RuntimeException e) {
            throw budget.isSpent()
                    ? PatchDirectiveException.pastLimit(
                            "This XPath takes too long, and was stopped.",
                            "Name the path to the elements, without searching the whole file inside a condition.")
                    : invalid(expression);
        } finally {
            budget.end();
        }
    }

    @Override
    public PatchElementSelector loosened() {
        StringBuilder loose = new StringBuilder();
        int depth = 0;
        int copied = 0;
        for (MatchResult bracket : BRACKET.matcher(expression).results().toList()) {
            if (bracket.group().equals("[") && depth++ == 0) {
                loose.append(expression, copied, bracket.start());
            } else if (bracket.group().equals("]") && --depth == 0) {
                copied = bracket.end();
            }
        }
        return new XPathSelector(
                loose.append(expression, copied, expression.length()).toString());
    }

    @Override
    public List<String> tags() {
        List<String> tags = new ArrayList<>();
        for (Matcher token = TAG.matcher(expression); token.find(); ) {
            if (token.group("tag") != null && !OPERATORS.contains(token.group())) {
                tags.add(token.group());
            }
        }
        return tags;
    }

    @Override
    public String toString() {
        return EnglishWords.quote(expression);
    }

    private String withClock() {
        StringBuilder timed = new StringBuilder();
        Matcher token = STEP.matcher(expression);
        while (token.find()) {
            String before = token.group("slash") != null ? "/" + CLOCK : "";
            token.appendReplacement(
                    timed,
                    Matcher.quoteReplacement((token.group("axis") != null ? CLOCK + "/" : before) + token.group()));
        }
        return token.appendTail(timed).toString();
    }

    private List<Element> elements(NodeList nodes) throws PatchDirectiveException {
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < nodes.getLength(); i++) {
            if (!(nodes.item(i) instanceof Element element)) {
                throw new PatchDirectiveException(
                        ReadProblemKind.PATCH_FAILS,
                        this + " selects something other than elements, and a patch can change only those.",
                        "Select the element. To change an attribute, remove its element and add a new one.");
            }
            elements.add(element);
        }
        return elements;
    }

    private static int depth(String expression) {
        int depth = 0;
        int deepest = 0;
        for (MatchResult bracket : BRACKET.matcher(expression).results().toList()) {
            depth += switch (bracket.group()) {
                case "[", "(" -> 1;
                case "]", ")" -> -1;
                default -> 0;
            };
            deepest = Math.max(deepest, depth);
        }
        return deepest;
    }

    private static PatchDirectiveException invalid(String expression) {
        return PatchDirectiveException.syntax(
                EnglishWords.quote(expression) + " is not an XPath 1.0 expression that selects elements.",
                "Check its brackets and quotes. An example: //MELE[OSD/MeleeId=10]/OSD/Attacks");
    }

    private static XPath newXPath() {
        XPathFactory factory = XPathFactory.newDefaultInstance();
        try {
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
        } catch (XPathFactoryConfigurationException e) {
            throw new IllegalStateException(e);
        }
        return factory.newXPath();
    }
}
