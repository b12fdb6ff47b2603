extension Vocabulary {
  /// Whole field names that hold passwords and keys, in any language.
  static let secrets: StaticString = """
    secret: password passwd pwd userpassword unicodepwd passwordhash hashedpassword passwordsalt
      passwordprofile initialpassword temporarypassword authpassword passwordhistory cleartextpassword
      credentials secret clientsecret apikey token accesstoken refreshtoken privatekey unixuserpassword
      mssfu30password msmcsadmpwd mslapspassword mslapsencryptedpassword mslapsencryptedpasswordhistory
      mslapsencrypteddsrmpassword mslapsencrypteddsrmpasswordhistory msdsmanagedpassword msfverecoverypassword
      msfvekeypackage mspkiaccountcredentials mspkidpapimasterkeys ntpwdhistory lmpwdhistory pwdhistory dbcspwd
      supplementalcredentials sambantpassword sambalmpassword sambapasswordhistory sambacleartextpassword
      sambapreviouscleartextpassword ntpassword lmpassword krbprincipalkey krbmkey krbextradata krbpwdhistory
      krb5key ipanthash ipatokenotpkey ipaprivatekey ipasecretkey nissecretkey ntuserntpassword
      netscapereversiblepassword unhasheduserpassword oathsecret userprivatekey userpkcs12 passwort kennwort
      motdepasse contraseña senha wachtwoord hasło şifre lösenord passord salasana пароль 密码 パスワード 비밀번호
      ipatokenradiussecret ipaidpclientsecret nsds5replicacredentials nsds5replicabootstrapcredentials
      nssymmetrickey nsbindpassword olcrootpw
    """
}
