/** What a CSS Module gives a test, which finds things by role and never by class. */
export default {};
