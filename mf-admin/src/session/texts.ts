export const en = {
  area: 'Back office',
  nav: { settings: 'Settings' },
  desk: { all: 'More' },
  signIn: {
    title: 'Staff sign-in',
    password: 'Password',
    submit: 'Sign in',
    signOut: 'Sign out',
    ended: 'Your session has ended. Sign in again, and then save what you were editing.',
  },
};

export const ro: typeof en = {
  area: 'Administrare',
  nav: { settings: 'Setări' },
  desk: { all: 'Altele' },
  signIn: {
    title: 'Autentificare',
    password: 'Parolă',
    submit: 'Intră în cont',
    signOut: 'Ieși din cont',
    ended: 'Sesiunea ta s-a încheiat. Intră din nou în cont, apoi salvează ce ai modificat.',
  },
};
