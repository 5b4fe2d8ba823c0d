package compare.common;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the settings whose values must reach no report and no kept log. */
public final class SecretSettings {
    private static final String WORDS =
            "secret|passw|passphrase|pwd|token|credential|authorization|(?:access|account|api|private|encryption|sas)[._-]?key";

    /** A regular expression that is found in the name of such a setting. */
    public static final String NAME = "(?i)" + WORDS;

    private static final String HIDDEN = "***";
    private static final String ASSIGNMENT = "(?i)((?:" + WORDS + ")[\\w.-]{0,200}+['\"]?=)";
    private static final Pattern WHOLE_VALUE = Pattern.compile(ASSIGNMENT + "(?s:.*)");
    private static final Pattern QUOTED_SETTING = Pattern.compile("(['\"])[\\w.-]++=(?:(?!\\1).)*+\\1");
    private static final Pattern SHELL_VALUE =
            Pattern.compile(ASSIGNMENT + "(?:'[^']*+'|\"[^\"]*+\"|\\\\.|[^\\s'\"])++");
    private static final Pattern URL_PASSWORD = Pattern.compile("(://[^/:@\\s]*+:)[^/@\\s]++(?=@)");

    private SecretSettings() {}

    /** A {@code KEY=VALUE} without its secret. */
    public static String hideInSetting(String setting) {
        return hide(WHOLE_VALUE, hide(URL_PASSWORD, setting));
    }

    /** A shell command, or a message that quotes one, without the secrets that it assigns. */
    public static String hideInCommand(String command) {
        String unquoted = QUOTED_SETTING.matcher(command).replaceAll(quoted -> {
            String setting = quoted.group().substring(1, quoted.group().length() - 1);
            return Matcher.quoteReplacement(quoted.group(1) + hideInSetting(setting) + quoted.group(1));
        });
        return hide(
                URL_PASSWORD,
                SHELL_VALUE
                        .matcher(unquoted)
                        .replaceAll(assigned -> Matcher.quoteReplacement(
                                assigned.group()
                                                .startsWith(
                                                        HIDDEN,
                                                        assigned.group(1).length())
                                        ? assigned.group()
                                        : assigned.group(1) + HIDDEN)));
    }

    private static String hide(Pattern secret, String text) {
        return secret.matcher(text).replaceAll("$1" + HIDDEN);
    }
}
