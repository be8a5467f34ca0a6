export const en = {
  signIn: {
    title: 'Staff sign-in',
    password: 'Password',
    submit: 'Sign in',
    signOut: 'Sign out',
    ended: 'Your session has ended. Sign in again, and then save what you were editing.',
  },
};

export const ro: typeof en = {
  signIn: {
    title: 'Autentificare',
    password: 'Parolă',
    submit: 'Intră în cont',
    signOut: 'Ieși din cont',
    ended: 'Sesiunea ta s-a încheiat. Intră din nou în cont, apoi salvează ce ai modificat.',
  },
};
